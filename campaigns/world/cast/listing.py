"""The order that NPCs are listed in, and how namesakes are told apart. Every list of NPCs asks here."""

from collections.abc import Collection, Iterable
from textwrap import shorten
from typing import Self

from django.db.models import QuerySet

from campaigns import visibility
from campaigns.markdown import plain_words
from campaigns.models import Prep, Seat, Threat
from campaigns.world.cast.index import BaseCast, namesake_key

HINT_LENGTH = 32
# All that a `Cast` reads to order and number its NPCs.
NAMING_FIELDS = ("table", "name", "revealed", "position", "rank", "shared_rank")


def hint_from_description(row: Prep) -> str:
    """Empty if not even a word fits."""
    start = shorten(plain_words(row.description), HINT_LENGTH, placeholder="…").strip(".")
    return "" if start == "…" else start


def with_remarks(name: str, remarks: Iterable[str]) -> str:
    said = ", ".join(filter(None, remarks))
    return f"{name} ({said})" if said else name


def titles_of(rows: QuerySet[Prep]) -> dict[str, str]:
    """By id. It makes no model instances, so it is quick however many there are."""
    return {row_id: rows.model.title_for(name) for row_id, name in rows.order_by().values_list("id", "name")}


def with_namesakes(threats: QuerySet[Threat], ids: Collection[str]) -> list[Threat]:
    """Those with these ids, and any that share their names. A `Cast` of them numbers them as the whole cast would."""
    titles = titles_of(threats) if ids else {}
    keys = {namesake_key(titles[threat_id]) for threat_id in ids if threat_id in titles}
    if not keys:
        return []
    return list(threats.filter(id__in=[each for each, title in titles.items() if namesake_key(title) in keys]))


class Cast(BaseCast[Threat]):
    """It has the NPCs' own rows."""

    @classmethod
    def for_the_mc(cls, threats: Iterable[Threat]) -> Self:
        return cls(threats, "rank")

    @classmethod
    def for_everyone(cls, threats: Iterable[Threat]) -> Self:
        return cls((threat for threat in threats if not visibility.is_secret(threat)), "shared_rank")

    @classmethod
    def known_to(cls, viewer: Seat) -> Self:
        threats = visibility.known_prep(viewer, Threat)
        return cls.for_the_mc(threats) if viewer.is_mc else cls.for_everyone(threats)

    def label_of(self, threat: Threat) -> str:
        """For a list of bare names, where a number alone wouldn't say who is meant: "Rat #2 (Keeps the toll)"."""
        remarks = [threat.gone_label.lower()]
        if threat.id in self.namesake_numbers:
            remarks.append(hint_from_description(threat))
        return with_remarks(self.name_of(threat), remarks)

    @property
    def nearest_first(self) -> list[Threat]:
        """Those in the scene, then the rest, and lastly those who are gone."""
        return sorted(self.in_order, key=lambda threat: (bool(threat.gone), not threat.in_scene))

    def on_offer(self, already_named: Collection[str] = ()) -> list[Threat]:
        """Those in the scene, and then the rest. The gone are left out, unless their ids are already named."""
        offered = [threat for threat in self.in_order if not threat.gone or threat.id in already_named]
        return sorted(offered, key=lambda threat: not threat.in_scene)
