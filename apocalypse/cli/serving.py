import gc
import os
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.urls import reverse

from apocalypse import backups, data_folder, environment, folder_lock
from apocalypse.cli import network
from apocalypse.cli.startup import CannotStart, is_sqlite, open_data_folder, prepare_folder
from moves import rulebook


def serve(options: Namespace) -> None:
    _run(options, lambda url: [])


def demo(options: Namespace) -> None:
    if options.late and options.edition != rulebook.DEFAULT_EDITION:
        raise CannotStart(
            "--late shows Lost Swords and the advanced moves, which are Burned Over’s. Leave out --edition."
        )

    def seat_links(url: str) -> Iterable[str]:
        from apocalypse.table.sample import lay_sample_table

        try:
            seats = lay_sample_table(options.edition, late=options.late)
        except DatabaseError as error:
            raise CannotStart(f"can’t add the sample table ({error}).") from error
        return [f"{label}: {url}{seat.link}" for label, seat in seats.items()]

    _run(options, seat_links)


def _run(options: Namespace, prepare: Callable[[str], Iterable[str]]) -> None:
    _hold_folder(options.data_dir)
    host, port = network.free_address(options.host or ("0.0.0.0" if options.lan else "127.0.0.1"), options.port)
    everywhere = host in network.EVERY_ADDRESS
    here = network.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    lines = [f"Apocalypse Table is ready at {here}/"]
    if everywhere and (lan := network.lan_address()):
        os.environ["APOCALYPSE_LAN_URL"] = network.url(lan, port)
        lines.append(f"Phones on this network can use {network.url(lan, port)}/")
    elif everywhere:
        lines.append("This machine seems to be on no network, so phones can’t reach it yet.")
    elif options.lan:
        lines.append(f"It listens on {host} only, because of --host.")

    open_data_folder(options.data_dir)
    lines.append(f"Your tables are kept in {settings.DATA_DIR}. Stop with Ctrl+C.")
    if settings.PUBLIC_URL:
        lines.append(f"Links start with {settings.PUBLIC_URL}/")
    address = settings.PUBLIC_URL or settings.LAN_URL or here
    data_folder.note_address(settings.DATA_DIR, address)
    lines.extend(prepare(address))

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
        endpoints=build_endpoint_description_strings(host=host, port=port),
        # With no proxy to overwrite these, a client could claim any address.
        proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_TLS_PROXY else None,
        proxy_forwarded_proto_header="X-Forwarded-Proto" if settings.BEHIND_TLS_PROXY else None,
        ready_callable=lambda: _announce(lines),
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
    for edition in rulebook.EDITIONS:
        rulebook.edition(edition)
