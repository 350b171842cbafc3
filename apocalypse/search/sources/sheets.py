"""Characters, and what is written on their sheets."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from django.db.models import QuerySet

from apocalypse.search.findable import Destination, Findable, Group, Passage, prose
from campaigns import visibility
from campaigns.models import Seat
from moves.rules.words import possessive
from sheets.models import Character, Letter, PastLife, SheetRow, Trapping
from sheets.visibility import lost_swords_for, private_notes_of

R = TypeVar("R", bound=SheetRow)


def findables(seat: Seat, characters: Mapping[str, Character]) -> Iterator[Findable]:
    def rows(model: type[R]) -> QuerySet[R]:
        return visibility.visible_to(seat, model._default_manager.filter(character_id__in=characters))

    def prefetched(relation: Callable[[Character], Iterable[R]]) -> list[R]:
        found = [row for character in characters.values() for row in relation(character)]
        return sorted((row for row in found if visibility.sees(seat, row)), key=lambda row: row.position)

    def on_a_sheet(row: SheetRow, title: str, passages: list[Passage], element_id: str) -> Findable:
        character = characters[row.character_id]
        destination = Destination("sheet", (character.id,), element_id=element_id)
        return Findable(Group.SHEETS, title, f"{possessive(character.title)} sheet", passages, destination, row.id)

    for character in characters.values():
        yield _character(seat, character, characters)
    for trapping in prefetched(lambda each: each.trappings.all()):
        yield on_a_sheet(trapping, trapping.title, _trapping_passages(trapping), f"trapping-{trapping.id}")
    for item in prefetched(lambda each: each.items.all()):
        yield on_a_sheet(item, item.title, [prose("", item.text), Passage("Tags", item.tags)], f"item-{item.id}")
    for hold in prefetched(lambda each: each.holds.all()):
        yield on_a_sheet(hold, str(hold), [], f"experience-{hold.character_id}")
    for bonus in prefetched(lambda each: each.bonuses.all()):
        yield on_a_sheet(bonus, str(bonus), [], f"bonus-{bonus.id}")
    for letter in rows(Letter):
        passages = [Passage("", letter.move.when), prose("", letter.move.text)]
        caption = f"Love letter to {characters[letter.character_id].title}"
        destination = Destination("letter", (letter.id,), is_dialog=True)
        yield Findable(Group.SHEETS, letter.move.name, caption, passages, destination, letter.id)
    for life in rows(PastLife):
        yield on_a_sheet(life, f"The old sheet: {life.playbook}", [], f"improve-{life.character_id}")
    for lost_sword in lost_swords_for(seat, seat.table):
        destination = Destination("lost-sword", (lost_sword.id,))
        yield Findable(Group.SHEETS, lost_sword.title, "Lost Sword", [], destination, lost_sword.id)


def _character(seat: Seat, character: Character, characters: Mapping[str, Character]) -> Findable:
    moves = seat.table.rules.moves

    def section(name: str) -> str:
        return f"{name}-{character.id}"

    passages = [
        Passage("Look", character.look),
        Passage("Playbook", character.playbook.name if character.playbook else ""),
        Passage("Outlook", character.outlook),
        Passage("Pronouns", character.pronouns),
        Passage("Scavenge", character.scavenge, section("gear")),
        prose("Goals", character.goals, section("improve")),
        prose("Notes", character.notes, section("notes")),
        prose("Your private notes", private_notes_of(seat, character), section("private")),
        prose("Epilogue", character.epilogue),
        *(Passage("Move", moves[key].name, section("moves")) for key in character.moves if key in moves),
        *(Passage("Hx with", name, section("hx")) for name in character.outsiders.values()),
    ]
    names = character.outsiders | {other.id: other.title for other in characters.values()}
    for other_id, note in character.hx_notes.items():
        if other_id in names:
            passages.append(prose(f"Hx with {names[other_id]}", note, section("hx")))
    destination = Destination("sheet", (character.id,))
    return Findable(Group.PEOPLE, character.title, "Character", passages, destination, character.id)


def _trapping_passages(trapping: Trapping) -> list[Passage]:
    texts = [
        trapping.plan.name,
        *trapping.blanks.values(),
        *trapping.own_words.values(),
        *(feature.text for _, feature in trapping.built.picked()),
    ]
    supplies = [Passage("Supply", name) for name in trapping.supplies.values()]
    return [prose("Notes", trapping.notes), *supplies, *(Passage("", text) for text in texts)]
