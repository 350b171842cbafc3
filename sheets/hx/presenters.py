"""Hx on the sheet, and the pickers that it shares with character creation."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from campaigns.models import Seat
from moves.rules.hx import HIGHEST, resets_in_words
from moves.rules.schema import Playbook
from moves.rules.words import signed
from sheets.hx.acquaintances import Acquaintance, acquaintances, parts_given, tracks_hx
from sheets.hx.matches import likely_matches
from sheets.hx.offers import Offer, present_offer
from sheets.models import Character
from sheets.npc_links.entries import SheetEntry
from sheets.npc_links.presenters import NamedPeople, present_named_people

USUAL_HX_WITHOUT_PLAYBOOK = 1


@dataclass(frozen=True)
class HistoryOption:
    """A part that someone can have in a character's history, and the Hx that goes with it."""

    text: str
    hx: int
    is_chosen: bool
    # Who has it already, if only one person can.
    holder: str = ""
    is_volunteered_for: bool = False


@dataclass(frozen=True)
class Relationship:
    """A character's Hx with one other, and the ways to set it."""

    character: Character
    person: Acquaintance
    # None until they set it, and always for an outsider.
    their_hx: int | None
    # The parts that they could have in the character's history.
    history: list[HistoryOption]
    # The parts that the character could volunteer for in theirs.
    their_history: list[HistoryOption]
    scale: range
    # The value on the scale that is set, if any is.
    chosen_hx: int | None
    usual_hx: int


def present_relationships(character: Character, cast: Iterable[Character]) -> list[Relationship]:
    people = acquaintances(character, cast)
    names = {person.id: person.name for person in people}
    return [_relationship(character, person, names) for person in people]


def _relationship(character: Character, person: Acquaintance, names: Mapping[str, str]) -> Relationship:
    return Relationship(
        character=character,
        person=person,
        their_hx=person.other.hx.get(character.id) if person.other else None,
        history=_history(character, person, names),
        their_history=_their_history(character, person.other),
        scale=range(character.table.rules.lowest_hx, HIGHEST + 1),
        chosen_hx=person.hx if person.is_set else None,
        usual_hx=character.playbook.hx if character.playbook else USUAL_HX_WITHOUT_PLAYBOOK,
    )


def _history(character: Character, person: Acquaintance, names: Mapping[str, str]) -> list[HistoryOption]:
    playbook = character.playbook
    if playbook is None or not playbook.history:
        return []
    hx = character.hx.get(person.id)
    parts = parts_given(character)
    holders = {part: names.get(id, "Someone else") for id, part in parts.items() if id != person.id}
    options = [
        HistoryOption(
            text=part.text,
            hx=part.hx,
            is_chosen=part.text == parts.get(person.id) and part.hx == hx,
            holder=holders.get(part.text, "") if part.one else "",
            is_volunteered_for=character.volunteers.get(person.id) == index,
        )
        for index, part in enumerate(playbook.history)
    ]
    has_no_part = not any(option.is_chosen for option in options)
    for value in playbook.hx_for_the_rest:
        options.append(HistoryOption("None of those", value, is_chosen=has_no_part and hx == value))
    return options


def _their_history(character: Character, other: Character | None) -> list[HistoryOption]:
    """Volunteering ends once the other has set their Hx."""
    if other is None or other.playbook is None or character.id in other.hx:
        return []
    offered = other.volunteers.get(character.id)
    return [
        HistoryOption(part.text, part.hx, is_chosen=index == offered)
        for index, part in enumerate(other.playbook.history)
    ]


@dataclass(frozen=True)
class HxRow:
    relationship: Relationship
    edits: bool
    # Whether the Hx has yet to be chosen.
    is_open: bool
    caption: str
    # Only for an outsider.
    people: NamedPeople | None
    offers: list[Offer]
    may_link: bool


@dataclass(frozen=True)
class Questions:
    character: Character
    # For asking again, while there is someone new to set Hx with.
    playbook: Playbook | None


@dataclass(frozen=True)
class Outlook:
    character: Character
    edits: bool


@dataclass(frozen=True)
class HxTab:
    character: Character
    edits: bool
    questions: Questions
    rows: list[HxRow]
    # Empty when there is no Hx that could reset.
    resets: str
    outlook: Outlook


class HxList:
    """Presents the whole tab, or one piece of it."""

    def __init__(
        self, character: Character, cast: Collection[Character], seats: Mapping[str, Seat], *, edits: bool, plays: bool
    ) -> None:
        self.character, self.seats = character, seats
        self.edits, self.plays = edits, plays
        self.people = {person.id: person for person in acquaintances(character, cast)}
        self.names = {person.id: person.name for person in self.people.values()}
        self.matches = likely_matches(character, cast, seats) if edits else {}
        # By the id of each character who is offered: the name that the sheet may know them by.
        self.offered = {other.id: character.outsiders[id] for id, others in self.matches.items() for other in others}
        self.has_anyone_to_link_to = edits and any(character.can_know(other) for other in cast)

    def tab(self) -> HxTab:
        character = self.character
        # An answer to an offer can fill in a row that is open, so offers come first.
        rows = sorted((self.row(person_id) for person_id in self.people), key=lambda row: not row.offers)
        resets = resets_in_words(character.table.rules) if rows and tracks_hx(character) else ""
        return HxTab(character, self.edits, self.questions(), rows, resets, Outlook(character, self.edits))

    def row(self, person_id: str) -> HxRow:
        character, person = self.character, self.people[person_id]
        relationship = _relationship(character, person, self.names)
        likely = self.matches.get(person_id, [])
        known_as = self.offered.get(person_id)
        return HxRow(
            relationship,
            self.edits,
            is_open=self._is_open(person),
            caption=_caption(relationship, self.plays) if known_as is None else f"May be “{known_as}”, above",
            # Someone who may be a player's character isn't yet offered a place among the NPCs.
            people=present_named_people(SheetEntry(character, None, person_id), edits=self.edits and not likely),
            offers=[present_offer(character, person_id, other, self.seats) for other in likely],
            may_link=self.has_anyone_to_link_to and person.other is None,
        )

    def questions(self) -> Questions:
        playbook = self.character.playbook
        knows_someone_new = any(self._is_open(each) and each.id not in self.offered for each in self.people.values())
        has_questions_to_ask = self.edits and playbook and playbook.questions and knows_someone_new
        return Questions(self.character, playbook if has_questions_to_ask else None)

    def _is_open(self, person: Acquaintance) -> bool:
        return tracks_hx(self.character) and not person.is_set


def _caption(relationship: Relationship, plays: bool) -> str:
    if relationship.person.other is None:
        return "Not at this table"
    if relationship.their_hx is None:
        return ""
    whom = "you" if plays else "this character"
    return f"Their Hx with {whom}: {signed(relationship.their_hx)}"
