"""Turns "choose one of…" into the options open to one character."""

from collections.abc import Collection

from moves.rules.harm import rated
from moves.rules.schema import Edition, Gear, Move, Option, Playbook, effects
from moves.rules.sheet import Sheet
from moves.rules.words import signed, stat_name


def gear_summary(gear: Gear) -> str:
    parts = [rated(gear.harm, gear.harm_type)] if gear.harm is not None else []
    parts += [f"{gear.armor}-armor"] if gear.armor else []
    parts += [*gear.tags, *([f"{gear.counter} {gear.count}"] if gear.counter else [])]
    return ", ".join(parts)


def move_option(move: Move, playbook: Playbook | None = None) -> Option:
    about = move.text or f"{move.when}. On a 10+: {move.full.text}"
    name = f"{move.name} ({playbook.name})" if playbook else move.name
    rolled = f" Roll {stat_name(move.stat)}." if move.stat and move.text else ""
    needs = "".join(f" Needs {need.text}." for need in move.needs)
    return Option(text=name, detail=about + rolled + needs, effects=(effects.GainMove(kind="move", key=move.key),))


def loose_moves(edition: Edition) -> list[Move]:
    """Those that the MC wrote for anyone to take."""
    housed = {key for playbook in edition.playbooks.values() if not playbook.personal for key in playbook.moves}
    return [
        move
        for move in edition.moves.values()
        if move.is_custom and move.kind == "playbook" and not move.shelved and move.key not in housed
    ]


def options_for(
    choose: effects.Choose, sheet: Sheet, in_use: Collection[str], advanced: Collection[str]
) -> list[Option]:
    """`in_use` has the keys of the playbooks that characters at the table have."""
    edition, own = sheet.edition, sheet.playbook
    moves: list[tuple[str, Playbook | None]] = [(key, None) for key in choose.moves]
    options = list(choose.options)
    if choose.of == "own_moves" and own:
        moves += [(key, None) for key in own.moves]
    elif choose.of == "other_moves":
        barred = {*(in_use if edition.other_moves_unused else ()), own.key if own else ""}
        others = [book for book in edition.playbooks_on_offer if book.key not in barred and not book.supporting]
        moves += [(key, book) for book in others for key in book.moves]
        moves += [(move.key, None) for move in loose_moves(edition)]
    elif choose.of == "stats":
        options += [
            Option(
                text=f"+1 {stat_name(stat)}",
                detail=f"To at most {signed(choose.cap)}",
                effects=(effects.ChangeNumber(kind="change", stat=stat, cap=choose.cap),),
            )
            for stat in edition.stats
        ]
    elif choose.of == "advances":
        options += [
            Option(text=move.name, detail=move.advanced.text, effects=(effects.Advance(kind="advance", move=move.key),))
            for move in sheet.common_moves
            if move.advanced and move.key not in advanced
        ]
    listed = [
        move_option(edition.moves[key], book)
        for key, book in dict(moves).items()
        if key not in sheet.known and not edition.moves[key].shelved
    ]
    for gear in (edition.gear[key] for key in choose.gear):
        detail = ". ".join(filter(None, [gear_summary(gear), gear.text]))
        listed.append(Option(text=gear.name, detail=detail, effects=(effects.GainGear(kind="gear", key=gear.key),)))
    for design in (edition.trappings[key] for key in choose.trappings):
        gain = effects.GainTrapping(kind="trapping", key=design.key)
        listed.append(Option(text=design.name, detail=design.text, effects=(gain,)))
    return listed + options


def scavenge_choice(playbook: Playbook) -> effects.Choose:
    options = tuple(
        Option(
            text=way.text,
            detail=f"Barter {signed(way.barter)}",
            effects=(effects.Scavenge(kind="scavenge", **dict(way)),),
        )
        for way in playbook.scavenge
    )
    return effects.Choose(kind="choose", name="How do you get by?", options=options)
