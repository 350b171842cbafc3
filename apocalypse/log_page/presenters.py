from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from django.urls import reverse

from apocalypse.log_page.locations import Address, Location
from apocalypse.log_page.records import Record, present_records
from apocalypse.log_page.stretches import Stretch
from campaigns.tables.time_zones import zone_label


@dataclass(frozen=True)
class Day:
    date: date
    records: list[Record]


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class LogPage:
    title: str
    table_name: str
    # Such as "Los Angeles", or "UTC".
    time_zone: str
    days: list[Day]
    links: list[Link]
    url: str
    print_url: str
    # Each is empty if there is nothing that way.
    earlier_url: str
    later_url: str
    # Empty, except on a session's page.
    whole_log_url: str


def present_log_page(location: Location, address: Address, stretch: Stretch) -> LogPage:
    table = location.table
    records = present_records(location, stretch.events)
    start = Address(session=address.session)
    return LogPage(
        title=str(location.session) if location.session else "The log",
        table_name=table.name,
        time_zone=zone_label(table.time_zone),
        days=by_day(records),
        links=_links(location, stretch),
        url=address.url(table),
        print_url=address.url(table, "print-log"),
        earlier_url=replace(start, before=records[0].id).url(table) if stretch.has_earlier else "",
        later_url=replace(start, after=records[-1].id).url(table) if stretch.has_later else "",
        whole_log_url=Address().url(table) if location.session else "",
    )


def by_day(records: list[Record]) -> list[Day]:
    return [Day(day, list(group)) for day, group in groupby(records, key=lambda record: record.at.date())]


def _links(location: Location, stretch: Stretch) -> list[Link]:
    table = location.table
    if location.session:
        return [
            Link("Recap", location.session.get_absolute_url()),
            Link("Download", reverse("download-recap", args=[table.id, location.session.id])),
        ]
    if stretch.has_later:
        return [Link("Latest", Address().url(table))]
    return []
