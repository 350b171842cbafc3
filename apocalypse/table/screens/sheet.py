"""The open character's sheet."""

from typing import Any

from apocalypse.table.live.regions import ANY, EXISTS, Eyes, Region, Scope, Watches


def _part(name: str, own: Watches, **more: Any) -> Region:
    return Region(name, f"sheets/sheet/{name}.html", Scope.FOCUS, Eyes.ROLE, own, **more)


def _stats(known: dict[str, Any]) -> dict[str, Any]:
    character = known["character"]
    rows = [
        {"key": stat, "about": about, "value": character.stats[stat], "marks": character.marks.get(stat, 0)}
        for stat, about in known["rules"].stats.items()
    ]
    return {"stats": rows}


def _moves(known: dict[str, Any]) -> dict[str, Any]:
    values = {**known["character"].stats, "barter": known["character"].barter}
    return {"moves": [(move, values[move.stat]) for move in known["rules"].moves.values()]}


REGIONS = (
    Region("sheet", "table/sheet.html", anywhere={"character": {EXISTS, "seat_id"}}),
    _part("identity", {"character": {"name", "pronouns", "look", "armor", "psi", "barter"}}),
    _part("stats", {"character": {"stats", "marks", "highlights"}}, context=_stats),
    _part("harm", {"character": {"harm", "stabilized"}}),
    _part("experience", {"character": {"xp", "improvements_owed"}, "bonus": {ANY}}),
    _part("moves", {"character": {"stats", "barter"}}, context=_moves),
    _part("notes", {"character": {"notes"}}),
)
