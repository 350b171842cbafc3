"""The whole screen's fields, in the order of a paper playbook."""

from dataclasses import dataclass

from campaigns.models.base import NAME_LENGTH, TEXT_LENGTH
from moves.rules.decisions import moves_without_playbook
from moves.rules.schema import Edition, Improvement, Move, Playbook
from moves.rules.words import signed
from sheets.bounds import MOST_HOLD
from sheets.improvements import actions as improvements
from sheets.models import Character
from sheets.typing_in.belongings import Belongings, TickLine, asks_for_more, gives_hold, move_line, move_note
from sheets.typing_in.fields import Answers, Menu, Number, Tick, Words, row_names
from sheets.typing_in.hx import HxRow, lay_out_hx
from sheets.typing_in.numbers import Numbers, lay_out_numbers

MOST_BORROWED_MOVES = 40
MOST_ADDED_TRAPPINGS = 12
# The menu's value until a playbook is chosen. An empty one is "None of these".
UNCHOSEN = "?"
OWN_WAY = "own"


@dataclass(frozen=True)
class BorrowedMove:
    menu: Menu
    # Both are None while the menu is empty.
    move: Move | None
    note: Words | None


@dataclass(frozen=True)
class Scavenge:
    # Each of the playbook's ways by its place, and then `OWN_WAY`.
    menu: Menu
    details: dict[str, str]
    own: Words


@dataclass(frozen=True)
class Paper:
    character: Character
    playbook_menu: Menu
    is_chosen: bool
    playbook: Playbook | None
    # Keyed as in a `WrittenSheet`.
    identity: dict[str, Words]
    numbers: Numbers
    boxes: dict[str, Tick]
    future_boxes: dict[str, Tick]
    advanced: dict[str, Tick]
    own_moves: list[TickLine]
    borrowed_moves: list[BorrowedMove]
    # By the key of the move that it came from.
    holds: dict[str, Number]
    belongings: Belongings
    other_gear: Words
    added_trappings: list[Menu]
    scavenge: Scavenge | None
    hx: list[HxRow]
    outlook: Words
    notes: Words
    # What was typed in fields that have since gone. The browser fills it in.
    strays: Words
    keeps_strays: Tick


def lay_out(character: Character, answers: Answers) -> Paper:
    rules = character.table.rules
    playbook_menu = _playbook_menu(character)
    key = answers.choice_if_offered(playbook_menu)
    playbook = rules.playbooks.get(key or "")
    belongings = Belongings(rules, answers)
    if playbook:
        belongings.follow([*playbook.gear, *playbook.trappings], "start", "")

    # Never saved: it only says which boxes this playbook would have.
    as_typed = Character(table=character.table, playbook_key=playbook.key if playbook else "")
    boxes = _boxes(improvements.boxes(as_typed), belongings)
    future_boxes = _boxes(improvements.future_boxes(as_typed), belongings)
    own_moves = _own_moves(playbook, belongings)
    borrowed_moves = _borrowed_moves(playbook, belongings)
    added_trappings = _added_trappings(belongings)
    return Paper(
        character=character,
        playbook_menu=playbook_menu,
        is_chosen=key not in (None, UNCHOSEN),
        playbook=playbook,
        identity={
            "name": Words("name", "Name", most=NAME_LENGTH, at_first=character.name),
            "pronouns": Words("pronouns", "Pronouns", most=NAME_LENGTH, at_first=character.pronouns),
            "look": Words("look", rules.look, at_first=character.look),
        },
        numbers=lay_out_numbers(rules, playbook, character.stats),
        boxes=boxes,
        future_boxes=future_boxes,
        advanced=_advanced(character) if belongings.has_advances else {},
        own_moves=own_moves,
        borrowed_moves=borrowed_moves,
        holds=_holds([*belongings.moves.values(), *character.sheet.common_moves]),
        belongings=belongings,
        other_gear=Words(
            "other_gear",
            "Other gear, one thing to a line",
            most=TEXT_LENGTH,
            has_lines=True,
            placeholder="Fire axe (3-harm hand messy)\nA tin of peaches",
        ),
        added_trappings=added_trappings,
        scavenge=_scavenge(playbook) if rules.rolls_barter or (playbook and playbook.scavenge) else None,
        hx=lay_out_hx(character, answers),
        outlook=Words("outlook", "Outlook", at_first=character.outlook),
        notes=Words("notes", "Anything else on the sheet", most=TEXT_LENGTH, has_lines=True),
        strays=Words("strays", "Typed for something that is no longer checked", most=TEXT_LENGTH, has_lines=True),
        keeps_strays=Tick("keeps_strays", "Add this to the notes", at_first=True),
    )


def _playbook_menu(character: Character) -> Menu:
    rules = character.table.rules
    offered = [*rules.playbooks_on_offer, *filter(None, [character.playbook])]
    names = {playbook.key: playbook.name for playbook in offered}
    at_first = character.playbook_key if character.playbook else UNCHOSEN
    options = {UNCHOSEN: "Choose…", **names, "": "None of these"}
    return Menu("playbook", "Playbook", reshapes=True, groups={"": options}, at_first=at_first)


def _boxes(boxes: dict[str, Improvement], belongings: Belongings) -> dict[str, Tick]:
    ticks = {key: Tick(f"box_{key}", box.text, reshapes=asks_for_more(box.effects)) for key, box in boxes.items()}
    for key, tick in ticks.items():
        if belongings.answers.is_ticked(tick):
            belongings.follow(boxes[key].effects, tick.name, "An improvement")
    return ticks


def _advanced(character: Character) -> dict[str, Tick]:
    moves = character.sheet.common_moves
    return {move.key: Tick(f"advanced_{move.key}", move.name) for move in moves if move.advanced}


def _own_moves(playbook: Playbook | None, belongings: Belongings) -> list[TickLine]:
    if playbook is None:
        return []
    lines = []
    for key in dict.fromkeys([*playbook.fixed, *playbook.moves]):
        move, is_fixed = belongings.rules.moves[key], key in playbook.fixed
        if move.shelved and not is_fixed:
            continue
        lines.append(move_line(move, f"move_{key}", at_first=is_fixed))
        if is_fixed or belongings.answers.is_ticked(lines[-1].tick):
            belongings.follow_move(move)
    return lines


def _moves_to_borrow(rules: Edition, playbook: Playbook | None) -> dict[str, dict[str, str]]:
    own = playbook.moves if playbook else ()
    lists = {other.name: [rules.moves[key] for key in other.moves] for other in rules.playbooks_on_offer}
    lists["This table’s own"] = moves_without_playbook(rules)
    groups = {
        heading: {move.key: move.name for move in moves if move.key not in own and not move.shelved}
        for heading, moves in lists.items()
    }
    return {"": {"": "Add a move…"}} | {heading: moves for heading, moves in groups.items() if moves}


def _borrowed_moves(playbook: Playbook | None, belongings: Belongings) -> list[BorrowedMove]:
    rules, answers = belongings.rules, belongings.answers
    groups = _moves_to_borrow(rules, playbook)
    rows: list[BorrowedMove] = []
    for place, name in enumerate(row_names(answers, "borrowed", MOST_BORROWED_MOVES), start=1):
        menu = Menu(name, f"Borrowed move {place}", reshapes=True, groups=groups)
        move = rules.moves.get(answers.choice_if_offered(menu) or "")
        if move is None or any(row.move is move for row in rows):
            rows.append(BorrowedMove(menu, None, None))
            continue
        rows.append(BorrowedMove(menu, move, move_note(move)))
        belongings.follow_move(move)
    return rows


def _holds(moves: list[Move]) -> dict[str, Number]:
    return {
        move.key: Number(f"hold_{move.key}", move.name, "Hold", most=MOST_HOLD) for move in moves if gives_hold(move)
    }


def _added_trappings(belongings: Belongings) -> list[Menu]:
    designs = sorted(belongings.rules.trappings.values(), key=lambda design: (design.kind, design.name))
    groups = {"": {"": "Add a gang, a vehicle, a place…"}}
    for design in designs:
        if not design.shelved:
            groups.setdefault(design.kind.capitalize(), {})[design.key] = design.name
    menus = []
    for place, name in enumerate(row_names(belongings.answers, "added", MOST_ADDED_TRAPPINGS), start=1):
        menus.append(Menu(name, f"Another trapping {place}", reshapes=True, groups=groups))
        if key := belongings.answers.choice_if_offered(menus[-1]):
            belongings.add_trapping(key, f"{name}_{key}", "")
    return menus


def _scavenge(playbook: Playbook | None) -> Scavenge:
    ways = {str(place): way for place, way in enumerate(playbook.scavenge if playbook else ())}
    options = {place: way.text for place, way in ways.items()} | {OWN_WAY: "Some other way"}
    return Scavenge(
        menu=Menu(f"scavenge_{playbook.key if playbook else ''}", "How you get by", groups={"": options}),
        details={place: f"Barter {signed(way.barter)}" for place, way in ways.items()},
        own=Words("own_scavenge", "How you get by, in your own words"),
    )
