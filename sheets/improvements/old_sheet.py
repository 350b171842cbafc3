"""Everything on a sheet, put into words to be kept. Anyone at the table can read it, so it has no private notes."""

from collections.abc import Iterable

from moves.rules.harm import hour
from moves.rules.sheet import Sheet
from moves.rules.words import number, signed, stat_name
from sheets.characters import queries as character_queries
from sheets.hx.acquaintances import acquaintances
from sheets.improvements.actions import boxes, future_boxes
from sheets.improvements.models import OldEntry, OldSection, OldSheet
from sheets.models import Character, Item, Trapping
from sheets.trappings import supplies
from sheets.trappings.editable import answers
from sheets.trappings.picked import picked_features
from sheets.trappings.summary import summarize


def old_sheet_of(character: Character) -> OldSheet:
    sheet = character.sheet
    sections = {
        "Numbers": _numbers(character, sheet),
        "Gear": [_item(item) for item in character.items.all()],
        "Trappings": [_trapping(trapping, character) for trapping in character.trappings.all()],
        "Hx": _hx(character),
        "Improvements": _improvements(character),
        "Notes": _notes(character),
    }
    return OldSheet(
        name=character.title,
        pronouns=character.pronouns,
        look=character.look,
        stats=tuple((stat_name(stat), signed(character.stats[stat])) for stat in character.table.rules.stats),
        sections=tuple(
            OldSection(heading=heading, entries=tuple(entries)) for heading, entries in sections.items() if entries
        ),
        moves=tuple(sheet.own_moves),
    )


def _entry(title: str, facts: Iterable[str] = (), passages: Iterable[tuple[str, str]] = ()) -> OldEntry:
    """Leaves out the facts and passages that are empty."""
    return OldEntry(
        title=title,
        facts=tuple(fact for fact in facts if fact),
        passages=tuple((label, text) for label, text in passages if text.strip()),
    )


def _numbers(character: Character, sheet: Sheet) -> list[OldEntry]:
    rules = character.table.rules
    harm = [hour(character.harm) if character.harm else "none", "stabilized" if character.stabilized else ""]
    experience = [f"{character.xp} of {character.improvement_cost}"]
    if character.improvements_owed:
        experience.append(f"{character.improvements_owed} more to take")
    ratings = {name: value for name, value in sheet.ratings.items() if name != "psi" or rules.psi}
    facts = {stat_name(name): [number(value)] for name, value in ratings.items()}
    facts |= {
        "Harm": harm,
        "Debilities": list(character.debilities),
        "Experience": experience,
        "Marks": [f"{stat_name(stat)} {count}" for stat, count in character.marks.items() if count],
        "Highlighted": [stat_name(stat) for stat in character.highlights],
        "Advanced to 12+": [rules.moves[key].name for key in character.advanced if key in rules.moves],
        "Forward and hold": [str(each) for each in (*character.bonuses.all(), *character.holds.all())],
        "Lost Swords": [lost_sword.title for lost_sword in character.lost_swords.all()],
    }
    return [_entry(title, listed) for title, listed in facts.items() if listed]


def _item(item: Item) -> OldEntry:
    facts = [
        item.rating,
        f"{item.armor}-armor" if item.armor else "",
        *item.tag_list,
        f"{item.counter} {item.count}" if item.counter else "",
        "put away" if item.stowed else "",
    ]
    return _entry(item.title, facts, [("", item.text)])


def _trapping(trapping: Trapping, character: Character) -> OldEntry:
    summary = summarize(trapping)
    facts = [
        trapping.plan.name if trapping.title != trapping.plan.name else "",
        *summary.figures,
        *summary.tags,
        *(f"{name} {count}" for name, count in trapping.counters.items()),
    ]
    passages = [("", trapping.plan.text)]
    passages += [(f"{name.capitalize()}:", ", ".join(words)) for name, words in summary.words.items()]
    for group, features in picked_features(trapping, character.table.rules).items():
        texts = [f"{feature.text} ({feature.note})" if feature.note else feature.text for feature in features]
        passages.append((f"{group}:", " · ".join(texts)))
    passages.append(("Supplies:", supplies.in_words(trapping)))
    passages += answers(trapping)
    passages.append(("Notes:", trapping.notes))
    return _entry(trapping.title, facts, passages)


def _hx(character: Character) -> list[OldEntry]:
    return [
        _entry(person.name, [signed(person.hx)], [("", person.note)])
        for person in acquaintances(character, character_queries.others(character))
        if person.is_set or person.note
    ]


def _improvements(character: Character) -> list[OldEntry]:
    offered = boxes(character) | future_boxes(character)
    entries = [_entry("", [box.text]) for key, box in offered.items() if key in character.improvements]
    if earlier := len(character.improvements.keys() - offered.keys()):
        entries.append(_entry("", [f"{earlier} from before this list"]))
    return entries


def _notes(character: Character) -> list[OldEntry]:
    written = {
        "How they got by": character.scavenge,
        "Outlook": character.outlook,
        "Goals": character.goals,
        "": character.notes,
        "Epilogue": character.epilogue,
    }
    return [_entry(title, passages=[("", text)]) for title, text in written.items() if text.strip()]
