"""The web of everyone, as one seat sees it."""

from dataclasses import dataclass

from moves.rules.words import said_of
from sheets.ties.presenters.lists import TieRow
from sheets.ties.queries import Network
from sheets.ties.web.drawing import Drawing
from sheets.ties.web.presenters import present_web

LEAST_WIDTH = 680
# A tall web is shrunk to fit a page, and is drawn wider so that it still fills one.
WIDTH_FOR_ITS_HEIGHT = 0.85


@dataclass(frozen=True)
class PrintedWeb:
    table_id: str
    table_name: str
    is_mc: bool
    drawing: Drawing
    width: int
    triangles: list[str]
    ties: list[str]
    hx: list[str]


def present_printed_web(network: Network) -> PrintedWeb:
    web = present_web(network, focus_id="")
    return PrintedWeb(
        table_id=network.table.id,
        table_name=network.table.name,
        is_mc=web.is_mc,
        drawing=web.drawing,
        width=max(LEAST_WIDTH, round(web.drawing.height * WIDTH_FOR_ITS_HEIGHT)),
        triangles=[said_of(triangle.name, f"is between {triangle.characters}") for triangle in web.triangles],
        ties=[_with_its_marks(row) for row in web.ties.rows],
        hx=web.hx,
    )


def _with_its_marks(row: TieRow) -> str:
    return f"{row.in_words} ({', '.join(row.marks).lower()})" if row.marks else row.in_words
