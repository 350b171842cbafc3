"""Turns what was typed on the screen into a `WrittenSheet`. The first field that makes no sense is refused."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from moves.rules.schema import Edition, Gear
from sheets.gear.actions import MOST_OF_A_KIND
from sheets.trappings.keys import feature_key
from sheets.trappings.supplies import MOST_SUPPLIES
from sheets.typing_in.belongings import TickLine
from sheets.typing_in.fields import Answers, Number, Tick, Words
from sheets.typing_in.hx import HxRow
from sheets.typing_in.lines import Unreadable, gear_in, supply_in
from sheets.typing_in.paper import OWN_WAY, Paper, Scavenge
from sheets.typing_in.trappings import TrappingCard
from sheets.written.sheet import WrittenGear, WrittenHx, WrittenMove, WrittenScavenge, WrittenSheet, WrittenTrapping


def read_sheet(paper: Paper, answers: Answers) -> WrittenSheet:
    _check_menus(paper, answers)
    numbers, belongings = paper.numbers, paper.belongings
    identity = {name: answers.words(field) for name, field in paper.identity.items()}
    stats = {stat: answers.number(column.value) or 0 for stat, column in numbers.stats.items()}
    marks = _marks(paper, answers)
    ratings = _numbers(numbers.ratings, answers)
    ticked = _ticked_lines(paper, answers)
    return WrittenSheet(
        playbook=paper.playbook.key if paper.playbook else "",
        name=identity["name"],
        pronouns=identity["pronouns"],
        look=identity["look"],
        stats=stats,
        marks=marks,
        highlights=_highlights(paper, answers),
        armor=ratings.get("armor"),
        psi=ratings.get("psi"),
        barter=ratings.get("barter"),
        harm=int(answers.choice(numbers.harm) or 0),
        stabilized=answers.is_ticked(numbers.stabilized),
        debilities=_ticked(numbers.debilities, answers),
        midnight_boxes=_ticked(numbers.midnight_boxes, answers),
        xp=answers.number(numbers.xp) or 0,
        improvements=_ticked(paper.boxes | paper.future_boxes, answers),
        advanced=_ticked(paper.advanced, answers),
        moves=_moves(paper, ticked, answers),
        gear=(*_listed_gear(ticked, answers), *_other_gear(paper.other_gear, belongings.rules, answers)),
        trappings=_trappings(paper, answers),
        lost=_lost(paper, answers),
        scavenge=_scavenge(paper.scavenge, answers) if paper.scavenge else None,
        hx=tuple(filter(None, (_hx(row, answers) for row in paper.hx))),
        outlook=answers.words(paper.outlook),
        notes=_notes(paper, answers),
    )


def _check_menus(paper: Paper, answers: Answers) -> None:
    for menu in (paper.playbook_menu, *(row.menu for row in paper.borrowed_moves), *paper.added_trappings):
        answers.choice(menu)
    if answers.was_sent(paper.playbook_menu) and not paper.is_chosen:
        answers.refuse(paper.playbook_menu, "Choose one, or “None of these”.")


def _ticked(ticks: Mapping[str, Tick], answers: Answers) -> tuple[str, ...]:
    return tuple(key for key, tick in ticks.items() if answers.is_ticked(tick))


def _numbers(fields: Mapping[str, Number], answers: Answers) -> dict[str, int]:
    """Those that were typed."""
    values = {key: answers.number(field) for key, field in fields.items()}
    return {key: value for key, value in values.items() if value is not None}


def _texts(fields: Mapping[str, Words], answers: Answers) -> dict[str, str]:
    """Those that were typed."""
    return {key: text for key, field in fields.items() if (text := answers.words(field))}


def _note(field: Words | None, answers: Answers) -> str:
    return answers.words(field) if field else ""


def _marks(paper: Paper, answers: Answers) -> dict[str, int]:
    fields = {stat: column.marks for stat, column in paper.numbers.stats.items() if column.marks}
    return {stat: count for stat, count in _numbers(fields, answers).items() if count}


def _highlights(paper: Paper, answers: Answers) -> tuple[str, ...]:
    ticks = {stat: column.highlight for stat, column in paper.numbers.stats.items() if column.highlight}
    return _ticked(ticks, answers)


def _ticked_lines(paper: Paper, answers: Answers) -> list[TickLine]:
    belongings = paper.belongings
    in_choices = [line for choice in belongings.choices for line in choice.lines]
    lines = [*paper.own_moves, *in_choices, *belongings.given_gear]
    return [line for line in lines if answers.is_ticked(line.tick)]


def _moves(paper: Paper, ticked: list[TickLine], answers: Answers) -> tuple[WrittenMove, ...]:
    notes = dict.fromkeys(paper.belongings.chosen_moves, "")
    notes |= {line.move.key: _note(line.note, answers) for line in ticked if line.move}
    notes |= {row.move.key: _note(row.note, answers) for row in paper.borrowed_moves if row.move}
    holds = {key: points for key, points in _numbers(paper.holds, answers).items() if points}
    keys = dict.fromkeys([*notes, *holds])
    return tuple(WrittenMove(key, note=notes.get(key, ""), hold=holds.get(key, 0)) for key in keys)


def _listed_gear(ticked: list[TickLine], answers: Answers) -> Iterator[WrittenGear]:
    for line in ticked:
        if gear := line.gear:
            count = answers.number(line.count) if line.count else None
            written = WrittenGear(gear.key, text=_note(line.note, answers), count=count)
            # Gear that an effect describes for itself has no key to be looked up by.
            yield written if gear.key else _described(written, gear)


def _described(written: WrittenGear, gear: Gear) -> WrittenGear:
    harm_type = "" if gear.harm is None else gear.harm_type
    return replace(
        written,
        name=gear.name,
        harm=gear.harm,
        harm_type=harm_type,
        armor=gear.armor,
        tags=gear.tags,
        counter=gear.counter,
    )


def _other_gear(field: Words, rules: Edition, answers: Answers) -> list[WrittenGear]:
    lines = answers.lines(field)
    if len(lines) > MOST_OF_A_KIND:
        answers.refuse(field, f"That is {len(lines)} things. A sheet holds at most {MOST_OF_A_KIND}.")
    try:
        return [gear_in(line, rules) for line in lines]
    except Unreadable as cause:
        answers.refuse(field, str(cause))


def _lost(paper: Paper, answers: Answers) -> tuple[str, ...]:
    belongings = paper.belongings
    gear = [line.gear.key for line in belongings.given_gear if line.gear and not answers.is_ticked(line.tick)]
    trappings = [card.design.key for card in belongings.trappings if card.kept and not answers.is_ticked(card.kept)]
    return (*gear, *trappings)


def _trappings(paper: Paper, answers: Answers) -> tuple[WrittenTrapping, ...]:
    kept = [card for card in paper.belongings.trappings if card.kept is None or answers.is_ticked(card.kept)]
    return tuple(_trapping(card, answers) for card in kept)


def _trapping(card: TrappingCard, answers: Answers) -> WrittenTrapping:
    name = answers.words(card.name)
    picks, blanks = {}, dict(card.blanks)
    for features in card.lists:
        key = features.group.key
        picked = {place: line for place, line in enumerate(features.lines) if answers.is_ticked(line.tick)}
        if picked:
            picks[key] = tuple(picked)
        blanks |= {feature_key(key, place): line.blank for place, line in picked.items() if line.blank}
    return WrittenTrapping(
        key=card.design.key,
        name=name,
        picks=picks,
        blanks=_texts(blanks, answers),
        counters=_numbers(card.counters, answers),
        supplies=_supplies(card.supplies, answers) if card.supplies else {},
        members=tuple(answers.lines(card.members)) if card.members else (),
        numbers=_numbers(card.open_numbers | card.other_numbers, answers),
        own_words=_texts(card.own_words, answers),
        notes=answers.words(card.notes),
    )


def _supplies(field: Words, answers: Answers) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for line in answers.lines(field):
        try:
            name, count = supply_in(line)
        except Unreadable as cause:
            answers.refuse(field, str(cause))
        counts[name] += count
    if len(counts) > MOST_SUPPLIES:
        answers.refuse(field, f"That is {len(counts)} supplies. A kit lists at most {MOST_SUPPLIES}.")
    return dict(counts)


def _scavenge(scavenge: Scavenge, answers: Answers) -> WrittenScavenge | None:
    way = answers.choice(scavenge.menu)
    if way == OWN_WAY:
        return WrittenScavenge(text=answers.words(scavenge.own))
    return WrittenScavenge(place=int(way)) if way else None


def _hx(row: HxRow, answers: Answers) -> WrittenHx | None:
    name = _note(row.name, answers)
    value, note = answers.number(row.value), answers.words(row.note)
    if not name and value is None and not note:
        return None
    if row.name and not name:
        answers.refuse(row.name, "Say who this Hx is with.")
    return WrittenHx(name=name, other_id=row.other.id if row.other else "", value=value, note=note)


def _notes(paper: Paper, answers: Answers) -> str:
    paragraphs = [answers.words(paper.notes)]
    for choice in paper.belongings.choices:
        for line in choice.lines:
            if answers.is_ticked(line.tick) and line.gear is None and line.move is None:
                words = _note(line.note, answers)
                if words or line.is_only_words:
                    paragraphs.append(f"{choice.title}: {line.tick.label} {words}".strip())
    if answers.is_ticked(paper.keeps_strays):
        paragraphs.append(answers.words(paper.strays))
    return "\n\n".join(filter(None, paragraphs))
