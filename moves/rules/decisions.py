"""Turns "choose one of…" into the options open to one character."""

from collections.abc import Collection

from moves.rules.harm import rated
from moves.rules.schema import Edition, Gear, Move, Option, Playbook, Trapping, effects
from moves.rules.schema.stats import Stat
from moves.rules.sheet import Sheet
from moves.rules.words import signed, stat_name, with_full_stop


def gear_summary(gear: Gear) -> str:
    phrases = []
    if gear.harm is not None:
        phrases.append(rated(gear.harm, gear.harm_type))
    if gear.armor:
        phrases.append(f"{gear.armor}-armor")
    phrases += gear.tags
    if gear.counter:
        phrases.append(f"{gear.counter} {gear.count}")
    return ", ".join(phrases)


def move_option(move: Move, playbook: Playbook | None = None) -> Option:
    name = f"{move.name} ({playbook.name})" if playbook else move.name
    sentences = [move.text or f"{with_full_stop(move.when)} On a 10+: {move.full.text}"]
    if move.stat and move.text:
        sentences.append(f"Roll {stat_name(move.stat)}.")
    sentences += [f"Needs {need.text}." for need in move.needs]
    return Option(text=name, detail=" ".join(sentences), effects=(effects.GainMove(kind="move", key=move.key),))


def moves_without_playbook(edition: Edition) -> list[Move]:
    """Those that the MC wrote for anyone to take."""
    in_playbooks = {key for playbook in edition.playbooks.values() if not playbook.personal for key in playbook.moves}
    return [
        move
        for move in edition.moves.values()
        if move.is_custom and move.kind == "playbook" and not move.shelved and move.key not in in_playbooks
    ]


def options_for(
    choose: effects.Choose, sheet: Sheet, in_use: Collection[str], advanced: Collection[str]
) -> list[Option]:
    """`in_use` has the keys of the playbooks that characters at the table have."""
    edition = sheet.edition
    options = [
        move_option(edition.moves[key], playbook)
        for key, playbook in _moves_on_offer(choose, sheet, in_use).items()
        if key not in sheet.move_keys and not edition.moves[key].shelved
    ]
    options += [_gear_option(edition.gear[key]) for key in choose.gear]
    options += [_trapping_option(edition.trappings[key]) for key in choose.trappings]
    options += choose.options
    if choose.of == "stats":
        options += [_stat_option(stat, choose.cap) for stat in edition.stats]
    elif choose.of == "advances":
        options += _advance_options(sheet, advanced)
    return options


def _moves_on_offer(choose: effects.Choose, sheet: Sheet, in_use: Collection[str]) -> dict[str, Playbook | None]:
    """Each move's key, with the playbook to name beside it, if any."""
    moves: dict[str, Playbook | None] = dict.fromkeys(choose.moves)
    if choose.of == "own_moves" and sheet.playbook:
        moves |= dict.fromkeys(sheet.playbook.moves)
    elif choose.of == "other_moves":
        for playbook in _other_playbooks(sheet, in_use):
            moves |= dict.fromkeys(playbook.moves, playbook)
        moves |= dict.fromkeys(move.key for move in moves_without_playbook(sheet.edition))
    return moves


def _other_playbooks(sheet: Sheet, in_use: Collection[str]) -> list[Playbook]:
    barred = set(in_use) if sheet.edition.other_moves_unused else set()
    if sheet.playbook:
        barred.add(sheet.playbook.key)
    on_offer = sheet.edition.playbooks_on_offer
    return [playbook for playbook in on_offer if playbook.key not in barred and not playbook.supporting]


def _gear_option(gear: Gear) -> Option:
    detail = ". ".join(filter(None, [gear_summary(gear), gear.text]))
    return Option(text=gear.name, detail=detail, effects=(effects.GainGear(kind="gear", key=gear.key),))


def _trapping_option(trapping: Trapping) -> Option:
    gain = effects.GainTrapping(kind="trapping", key=trapping.key)
    return Option(text=trapping.name, detail=trapping.text, effects=(gain,))


def _stat_option(stat: Stat, cap: int) -> Option:
    raise_it = effects.ChangeNumber(kind="change", stat=stat, cap=cap)
    return Option(text=f"+1 {stat_name(stat)}", detail=f"To at most {signed(cap)}", effects=(raise_it,))


def _advance_options(sheet: Sheet, advanced: Collection[str]) -> list[Option]:
    return [
        Option(text=move.name, detail=move.advanced.text, effects=(effects.Advance(kind="advance", move=move.key),))
        for move in sheet.common_moves
        if move.advanced and move.key not in advanced
    ]


def scavenge_choice(playbook: Playbook) -> effects.Choose:
    options = tuple(
        Option(
            text=scavenge.text,
            detail=f"Barter {signed(scavenge.barter)}",
            effects=(effects.Scavenge(kind="scavenge", text=scavenge.text, barter=scavenge.barter),),
        )
        for scavenge in playbook.scavenge
    )
    return effects.Choose(kind="choose", name="How do you get by?", options=options)
