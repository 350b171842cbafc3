"""The `apocalypse` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import TypeAlias

from apocalypse.cli import backups, exports, links, output, serving
from apocalypse.cli.startup import CannotStart
from moves.edition_files import BrokenEdition
from moves.rulebook import default_key, edition_keys

# What `add_subparsers` returns. It has no public name.
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="apocalypse", description="A live table for Apocalypse World.")
    parser.add_argument("--version", action="version", version=version("apocalypse-table"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    _add_serving_commands(commands)
    _add_link_commands(commands)
    _add_export_commands(commands)
    _add_backup_commands(commands)
    return parser


def _data_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument("--data-dir", metavar="D", help="the folder for the database and the secret key")
    return options


def _server_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False, parents=[_data_options()])
    options.add_argument("--host", metavar="H", help="the address to listen on (default: 127.0.0.1)")
    options.add_argument("--port", metavar="N", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    options.add_argument("--lan", action="store_true", help="let phones on the same network join")
    return options


def _link_options() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(add_help=False, parents=[_data_options()])
    options.add_argument("--url", help="the address to start links with (default: where it last ran)")
    return options


def _add_serving_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", parents=[_server_options()], help="serve your tables")
    serve.set_defaults(run=serving.serve)

    demo = commands.add_parser("demo", parents=[_server_options()], help="serve a sample table in mid-campaign")
    demo.add_argument("--edition", choices=edition_keys(), default=default_key())
    demo.add_argument("--late", action="store_true", help="a later campaign, with a Lost Sword and a custom playbook")
    demo.set_defaults(run=serving.demo)


def _add_link_commands(commands: Commands) -> None:
    mc_link = commands.add_parser(
        "mc-link", parents=[_link_options()], help="print the MC’s private link for each table"
    )
    mc_link.add_argument("table", nargs="?", default="", help="a table’s id, or part of its name")
    mc_link.add_argument("--reissue", action="store_true", help="make a new link, and sign the old one out")
    mc_link.set_defaults(run=links.mc_link)

    link = commands.add_parser(
        "link", parents=[_link_options()], help="list a table’s seats, or print one’s private link"
    )
    link.add_argument("table", metavar="TABLE", help="a table’s id, or part of its name")
    link.add_argument("seat", metavar="SEAT", nargs="?", help="a seat’s id or name; leave it out to list the seats")
    link.add_argument("--reissue", action="store_true", help="make a new link, and sign the old one out")
    link.set_defaults(run=links.link)


def _add_export_commands(commands: Commands) -> None:
    tables = commands.add_parser("tables", parents=[_data_options()], help="list the tables, id first")
    tables.set_defaults(run=exports.tables)

    export = commands.add_parser("export", parents=[_data_options()], help="write a whole table out as JSON")
    export.add_argument("id", metavar="ID")
    export.add_argument("--output", metavar="FILE", default="-", help="default: standard output, in ASCII")
    export.set_defaults(run=exports.export)

    import_ = commands.add_parser(
        "import", parents=[_link_options()], help="restore a table’s file, and print its MC’s link"
    )
    import_.add_argument("file", metavar="FILE", help="- reads standard input")
    import_.set_defaults(run=exports.import_)


def _add_backup_commands(commands: Commands) -> None:
    backup = commands.add_parser("backup", parents=[_data_options()], help="copy the database")
    backup.set_defaults(run=backups.backup)

    restore = commands.add_parser("restore", parents=[_data_options()], help="put a backup in the database’s place")
    restore.add_argument("file", metavar="FILE", nargs="?", help="leave it out to list the backups")
    restore.set_defaults(run=backups.restore)


def main(arguments: Sequence[str] | None = None) -> int:
    output.escape_what_cannot_be_encoded()
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
        # Here, and not as Python exits, so that a closed pipe is caught below.
        sys.stdout.flush()
    except OSError as error:
        if not output.is_closed_pipe(error):
            raise
        # The reader has had enough, as `head` does.
        output.discard_the_rest()
        return 1
    except (CannotStart, BrokenEdition) as cause:
        print(f"apocalypse: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("apocalypse: interrupted.", file=sys.stderr)
        return 130
    return 0
