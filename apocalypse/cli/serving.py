import gc
import os
from argparse import Namespace
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.urls import reverse

from apocalypse.cli import adapters, address_change, network
from apocalypse.cli.startup import CannotStart, is_sqlite, open_data_folder, prepare_folder
from apocalypse.server import backups, data_folder, environment, folder_lock
from moves import rulebook
from moves.rules.words import listed


class Site(NamedTuple):
    """Where the server is about to listen."""

    host: str
    port: int
    # What private links start with.
    address: str
    # What to print once it is listening.
    greeting: list[str]


def serve(options: Namespace) -> None:
    site = _prepare(options)
    _run(site, site.greeting)


def demo(options: Namespace) -> None:
    if options.late and not rulebook.edition(options.edition).sample.late:
        keys = [edition.key for edition in rulebook.editions() if edition.sample.late]
        raise CannotStart(f"--late works only with --edition {listed(keys, 'or')}.")
    site = _prepare(options)

    from apocalypse.demo import lay_sample_table

    try:
        seats = lay_sample_table(options.edition, late=options.late)
    except DatabaseError as error:
        raise CannotStart(f"can’t add the sample table ({error}).") from error
    seat_links = [f"{label}: {site.address}{seat.link}" for label, seat in seats.items()]
    _run(site, site.greeting + seat_links)


def _prepare(options: Namespace) -> Site:
    """Takes the data folder, finds a free address and sets Django up."""
    _hold_folder(options.data_dir)
    default_host = "0.0.0.0" if options.lan else "127.0.0.1"
    host, port = network.free_address(options.host or default_host, options.port)
    local_url = network.url(network.LOOPBACK_FOR_WILDCARD.get(host, host), port)
    greeting = [f"Apocalypse Table is ready at {local_url}/"]
    if host in network.LOOPBACK_FOR_WILDCARD:
        greeting += _offer_to_phones(port)
    elif options.lan:
        greeting.append(f"It listens on {host} only, because of --host.")
    address_change.count_as_lan_address(host, local_url)

    open_data_folder(options.data_dir)
    greeting.append(f"Your tables are kept in {settings.DATA_DIR}. Stop with Ctrl+C.")
    if settings.PUBLIC_URL:
        greeting.append(f"Links start with {settings.PUBLIC_URL}/")
    greeting += address_change.check(_hosts_listened_on(host))
    address = settings.PUBLIC_URL or settings.LAN_URL or local_url
    data_folder.note_address(settings.DATA_DIR, address)
    return Site(host, port, address, greeting)


def _hosts_listened_on(host: str) -> list[str]:
    if host in network.LOOPBACK_FOR_WILDCARD:
        return [address.ip for address in adapters.likeliest_first()]
    return [host]


def _offer_to_phones(port: int) -> list[str]:
    """Leaves the network's address for the settings to read, and returns lines for the greeting."""
    addresses = adapters.likeliest_first()
    if not addresses:
        return ["This machine seems to be on no network, so phones can’t reach it yet."]
    likeliest, *others = addresses
    lan_url = network.url(likeliest.ip, port)
    os.environ["APOCALYPSE_LAN_URL"] = lan_url
    lines = [f"Phones on this network can use {lan_url}/"]
    if others:
        lines.append("If they can’t, open the MC’s link at another of this machine’s addresses, and invite from there:")
        lines += [f"  {network.url(other.ip, port)}/  ({other.adapter})" for other in others]
    return lines


def _run(site: Site, greeting: list[str]) -> None:
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from apocalypse.asgi import application

    if is_sqlite():
        backups.keep_daily(settings.DATA_DIR)
    _warm_up()
    # What exists by now lives for good, so the collector need not go through it again in the middle of a roll.
    gc.freeze()
    Server(
        application,
        endpoints=build_endpoint_description_strings(host=site.host, port=site.port),
        # With no proxy to overwrite these, a client could claim any address.
        proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_TLS_PROXY else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if settings.BEHIND_TLS_PROXY else None,
        ready_callable=lambda: _announce(greeting),
    ).run()


def _hold_folder(chosen: str | None) -> None:
    """Comes first, so that a second server changes nothing, and isn't told merely to try another port."""
    folder = prepare_folder(chosen)
    if environment.database():
        return
    try:
        folder_lock.hold(folder)
    except folder_lock.InUse:
        raise CannotStart(folder_lock.advice_for_second_server(folder)) from None


def _announce(lines: list[str]) -> None:
    # The output may go to a file on a full disk.
    with suppress(OSError):
        print(*lines, sep="\n", flush=True)


def _warm_up() -> None:
    """Or the evening's first roll would wait for the views to be imported and the rules to be read."""
    reverse("front")
    rulebook.editions()
