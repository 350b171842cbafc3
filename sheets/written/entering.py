"""Puts a written sheet on a character, with nothing counted twice and nothing left to answer."""

from campaigns.events.changes import Change
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from moves import rulebook
from moves.rules.errors import Refused
from moves.rules.experience import MARKS_FOR_XP
from moves.rules.schema import Effect, Playbook, effects
from moves.rules.words import signed, stat_name
from sheets.characters import playbooks
from sheets.characters.events import CharacterChanged
from sheets.characters.history import log_for_character
from sheets.creation.common import close_creation, require_creation, start_over
from sheets.improvements.actions import boxes
from sheets.improvements.experience import settle_xp
from sheets.models import Character, Hold
from sheets.prompts.steps import ask_for_latecomer
from sheets.written import ratings
from sheets.written.belongings import Belongings
from sheets.written.hx import enter_hx
from sheets.written.leftovers import Leftovers, as_notes
from sheets.written.limits import check_length, check_limits
from sheets.written.sheet import Unplaced, WrittenSheet


def enter_sheet(
    change: Change, character: Character, written: WrittenSheet, text: str = "is typed in from a game in progress"
) -> list[Unplaced]:
    """Ends the character's creation, and logs `text` of them. Returns what `fill_sheet` does."""
    unplaced = fill_sheet(change, character, written)
    labels = ", ".join(dict.fromkeys(each.label for each in unplaced))
    log_for_character(change, character, CharacterChanged(), text, notes=[labels and f"Kept in their Notes: {labels}"])
    ask_for_latecomer(change, character)
    return unplaced


def fill_sheet(change: Change, character: Character, written: WrittenSheet) -> list[Unplaced]:
    """Logs nothing. Returns whatever had no home, which it has also added to the character's notes.

    Where the sheet is blank, the character keeps what was written during creation, or came from another edition.
    """
    require_creation(character)
    playbooks.check_unsettled(character)
    playbook = _playbook(change, character, written)
    check_limits(written)

    leftovers = Leftovers()
    start_over(change, character)
    close_creation(change, character)
    change.update(character, playbook_key=written.playbook)
    _enter_identity(change, character, written, leftovers)
    _enter_stats(change, character, written, leftovers)
    _enter_harm(change, character, written, leftovers)
    enter_hx(change, character, written.hx, leftovers)

    belongings = Belongings(change, character, written, leftovers)
    if playbook:
        belongings.account_for(_starting_effects(change, playbook))
    on_moves = _enter_moves(change, character, written, belongings, leftovers)
    _enter_improvements(change, character, written, belongings, leftovers)
    belongings.finish()

    scavenged = _enter_scavenge(change, character, written, belongings.passed_over, leftovers)
    _enter_ratings(change, character, written, belongings.passed_over, scavenged)
    _enter_notes(change, character, written, [*on_moves, *leftovers.found])
    return leftovers.found


def _playbook(change: Change, character: Character, written: WrittenSheet) -> Playbook | None:
    if not written.playbook:
        return None
    playbook = change.table.rules.playbooks.get(written.playbook)
    if playbook is None:
        raise Refused("That playbook isn’t on this table.")
    if not change.seat.is_mc:
        playbooks.check_free(character, playbook)
    return playbook


def _starting_effects(change: Change, playbook: Playbook) -> list[Effect]:
    gains = [*playbook.gear, *playbook.trappings]
    if not change.table.rules.rolls_barter:
        # The money that they started with says nothing of what they have now.
        gains = [each for each in gains if not (isinstance(each, effects.ChangeNumber) and each.stat == "barter")]
    return [*(effects.GainMove(kind="move", key=key) for key in playbook.fixed), *gains]


def _enter_identity(change: Change, character: Character, written: WrittenSheet, leftovers: Leftovers) -> None:
    change.update(
        character,
        name=" ".join(written.name.split()) or character.name,
        pronouns=leftovers.line("Pronouns", written.pronouns, NAME_LENGTH) or character.pronouns,
        look=leftovers.line("Look", written.look, LINE_LENGTH) or character.look,
        outlook=leftovers.line("Outlook", written.outlook, LINE_LENGTH) or character.outlook,
        goals=written.goals.strip() or character.goals,
    )


def _enter_stats(change: Change, character: Character, written: WrittenSheet, leftovers: Leftovers) -> None:
    stats = change.table.rules.stats
    for stat, value in written.stats.items():
        if stat not in stats:
            leftovers.keep(stat_name(stat), signed(value))

    marks, xp = dict(character.marks), written.xp or character.xp
    for stat, count in written.marks.items():
        if stat not in stats:
            leftovers.keep(f"Marks on {stat_name(stat)}", count)
        elif count == MARKS_FOR_XP:
            # A full row is never left standing: it is rubbed out for an XP.
            xp += 1
            leftovers.keep(f"Marks on {stat_name(stat)}", f"{count}, a full row, so they became 1 XP")
        elif count:
            marks[stat] = count
    change.update(
        character,
        stats={stat: written.stats.get(stat, 0) for stat in stats},
        marks=marks,
        highlights=leftovers.known("Highlights", written.highlights, stats),
        xp=xp,
    )
    # A full track is an improvement that they have earned and not yet taken.
    settle_xp(change, character)


def _enter_harm(change: Change, character: Character, written: WrittenSheet, leftovers: Leftovers) -> None:
    rules = change.table.rules
    debilities = leftovers.known("Debilities", written.debilities, [each.name for each in rules.debilities])
    used = leftovers.known("Used at 12:00", written.midnight_boxes, [each.mark for each in rules.midnight_options])
    change.update(
        character,
        harm=written.harm or character.harm,
        stabilized=written.stabilized or (character.stabilized and not written.harm),
        debilities=dict.fromkeys(debilities, True),
        midnight_boxes=dict.fromkeys(used, True),
    )


def _enter_moves(
    change: Change, character: Character, written: WrittenSheet, belongings: Belongings, leftovers: Leftovers
) -> list[Unplaced]:
    """Returns the words written on them, for the notes."""
    known = change.table.rules.moves
    words = []
    for listed in written.moves:
        text = "\n".join(filter(None, [*listed.picks, listed.note.strip()]))
        move = known.get(listed.key)
        if move is None:
            hold = f"Hold {listed.hold}" if listed.hold else ""
            leftovers.keep("A move that this table lacks", "\n".join(filter(None, [listed.key, text, hold])))
            continue
        # One that everyone has may be listed for its hold.
        if move.kind not in change.table.move_kinds or move.kind == "special":
            belongings.add_move(move.key)
        if listed.hold:
            change.create(Hold(character=character, label=move.name, points=listed.hold))
        if text:
            words.append(Unplaced(move.name, text))

    can_advance = [key for key, move in known.items() if move.advanced]
    advanced = leftovers.known("Advanced moves", written.advanced, can_advance)
    change.update(character, advanced=character.advanced | dict.fromkeys(advanced, True))
    return words


def _enter_improvements(
    change: Change, character: Character, written: WrittenSheet, belongings: Belongings, leftovers: Leftovers
) -> None:
    below_the_line = rulebook.with_borrowed(change.table.edition).below_the_line
    every_box = boxes(character) | {box.key: box for box in below_the_line}
    ticked = leftovers.known("Improvements", written.improvements, every_box)
    change.update(character, improvements=character.improvements | dict.fromkeys(ticked, True))
    for key in ticked:
        box = every_box[key]
        belongings.account_for(box.effects)
        if box.turns_key:
            advice = (
                "Checked, but no key is in this table’s lock. The MC can clear the box, so that it can be taken here."
            )
            leftovers.keep(box.text, advice)


def _enter_scavenge(
    change: Change, character: Character, written: WrittenSheet, had: list[Effect], leftovers: Leftovers
) -> int:
    """Returns the Barter that comes with it."""
    given = [effect for effect in had if isinstance(effect, effects.Scavenge)]
    text, barter = (given[-1].text, given[-1].barter) if given else (character.scavenge, 0)
    ways = character.playbook.scavenge if character.playbook else ()
    scavenge = written.scavenge
    if scavenge and scavenge.place is not None and scavenge.place in range(len(ways)):
        text, barter = ways[scavenge.place].text, ways[scavenge.place].barter
        leftovers.keep("Scavenge", scavenge.text)
    elif scavenge and scavenge.place is not None:
        leftovers.keep("Scavenge", f"Choice {scavenge.place + 1}. {scavenge.text}")
    elif scavenge:
        text, barter = leftovers.line("Scavenge", scavenge.text, LINE_LENGTH), scavenge.barter
    change.update(character, scavenge=text)
    return barter


def _enter_ratings(
    change: Change, character: Character, written: WrittenSheet, had: list[Effect], scavenged: int
) -> None:
    change.update(
        character,
        armor=character.armor + ratings.gained_once("armor", had),
        psi=character.psi + ratings.gained_once("psi", had),
        barter=(scavenged or character.barter) + ratings.gained_once("barter", had),
    )
    if written.armor is not None:
        ratings.stow_armor_above(change, character, written.armor)
    given = {"armor": written.armor, "psi": written.psi, "barter": written.barter}
    totals = {rating: total for rating, total in given.items() if total is not None}
    for rating, total in totals.items():
        change.update(character, **ratings.fields_for_total(character, rating, total, as_worn=True))
    change.update(character, typed_in={"is_new": True, **totals})


def _enter_notes(change: Change, character: Character, written: WrittenSheet, passages: list[Unplaced]) -> None:
    earlier = "" if character.notes.strip() in written.notes else character.notes
    notes = "\n\n".join(filter(None, [earlier, written.notes.strip(), *as_notes(passages)]))
    check_length("Notes", notes, TEXT_LENGTH)
    change.update(character, notes=notes)
