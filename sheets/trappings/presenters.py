from dataclasses import dataclass

from moves.reference.features import feature_note
from moves.rules.schema import Edition, Group
from moves.rules.trappings import BuiltTrapping
from sheets.gear.tags import TagChip, present_tags
from sheets.models import Character, Trapping
from sheets.npc_links.entries import SheetEntry
from sheets.npc_links.presenters import NamedPeople, present_named_people
from sheets.trappings import members, supplies
from sheets.trappings.editable import blanks, bounds, editable_numbers, word_lists
from sheets.trappings.summary import TrappingSummary, summarize

LONGEST_BRIEF_FEATURE = 17


@dataclass(frozen=True)
class FeatureButton:
    text: str
    detail: str
    is_picked: bool


@dataclass(frozen=True)
class FeatureGroup:
    key: str
    name: str
    most: int
    # Such as "pick 2". Empty once nothing more is needed.
    to_do: str
    # What has been picked, and how many may be.
    so_far: str
    takes_one: bool
    is_brief: bool
    features: list[FeatureButton]


@dataclass(frozen=True)
class Blank:
    key: str
    prompt: str
    answer: str
    hint: str
    people: NamedPeople | None


@dataclass(frozen=True)
class NumberByHand:
    name: str
    value: int
    least: int
    most: int
    is_uncounted: bool
    hint: str


@dataclass(frozen=True)
class SupplyList:
    named: list[supplies.Supply]
    unnamed: int
    # How many more are listed than the kit has in stock.
    excess: int
    in_words: str


@dataclass(frozen=True)
class TrappingPanel:
    trapping: Trapping
    table_id: str
    edits: bool
    # Nothing is handed over or thrown away until the character is made.
    may_part_with: bool
    is_unfinished: bool
    has_uncounted: bool
    summary: TrappingSummary
    tags: list[TagChip]
    groups: list[FeatureGroup]
    blanks: list[Blank]
    numbers: list[NumberByHand]
    # None unless it keeps stock.
    supplies: SupplyList | None
    # Counters that are the sum of a list, and so are set there.
    sums: tuple[str, ...]
    # What has been added to each list of words, as it was typed.
    own_words: dict[str, str]


def present_trapping(trapping: Trapping, character: Character, *, edits: bool) -> TrappingPanel:
    rules, built, summary = character.table.rules, trapping.built, summarize(trapping)
    groups = [group for group in trapping.plan.groups if built.most(group) or built.used(group) or trapping.unlimited]
    return TrappingPanel(
        trapping=trapping,
        table_id=character.table_id,
        edits=edits,
        may_part_with=not character.step,
        is_unfinished=bool(trapping.unfinished),
        has_uncounted=bool(built.uncounted),
        summary=summary,
        tags=present_tags(rules, summary.tags),
        groups=[_group(rules, built, group, is_unlimited=trapping.unlimited) for group in groups],
        blanks=[
            _blank(SheetEntry(character, trapping, key), prompt, edits=edits)
            for key, prompt in blanks(trapping).items()
        ],
        numbers=[_number(trapping, built, name, value) for name, value in editable_numbers(trapping).items()],
        supplies=_supplies(trapping),
        sums=(supplies.STOCK,) if trapping.supply_counts else (),
        own_words={name: trapping.own_words.get(name, "") for name in word_lists(trapping)},
    )


def _supplies(trapping: Trapping) -> SupplyList | None:
    if not supplies.can_list_supplies(trapping.plan):
        return None
    unnamed = supplies.unnamed_stock(trapping)
    return SupplyList(
        named=supplies.supplies_of(trapping),
        unnamed=max(unnamed, 0),
        excess=max(-unnamed, 0),
        in_words=supplies.in_words(trapping),
    )


def _blank(entry: SheetEntry, prompt: str, *, edits: bool) -> Blank:
    is_for_members = entry.trapping is not None and entry.key == members.key_in(entry.trapping.plan)
    # A space keeps the prompt, which is just above, from being the hint too.
    hint = "One to a line" if is_for_members else " "
    return Blank(entry.key, prompt, entry.text, hint, present_named_people(entry, edits=edits))


def _number(trapping: Trapping, built: BuiltTrapping, name: str, value: int) -> NumberByHand:
    hint = "(1 small to 3 large)" if name == "size" else ""
    least, most = bounds(trapping, name)
    return NumberByHand(name, value, least, most, is_uncounted=name == built.uncounted, hint=hint)


def _group(rules: Edition, built: BuiltTrapping, group: Group, *, is_unlimited: bool) -> FeatureGroup:
    most = built.most(group)
    features = [_feature(rules, built, group, index) for index in range(len(group.features))]
    so_far = [f"✓ {feature.text}" for feature in features if feature.is_picked]
    if built.least(group) != most:
        so_far.append(f"(up to {most})")
    return FeatureGroup(
        key=group.key,
        name=group.name,
        most=most,
        to_do="" if is_unlimited else built.to_do(group),
        so_far=" ".join(so_far),
        takes_one=most == 1 and not is_unlimited,
        is_brief=_is_brief(rules, group),
        features=features,
    )


def _is_brief(rules: Edition, group: Group) -> bool:
    return all(
        len(feature.text) <= LONGEST_BRIEF_FEATURE and not feature_note(rules, feature) for feature in group.features
    )


def _feature(rules: Edition, built: BuiltTrapping, group: Group, index: int) -> FeatureButton:
    feature = group.features[index]
    is_picked = index in built.picks.get(group.key, ())
    details = []
    if note := feature_note(rules, feature):
        details.append(note)
    if not is_picked:
        details += _what_it_replaces(built, group, index)
    return FeatureButton(feature.text, " · ".join(details), is_picked)


def _what_it_replaces(built: BuiltTrapping, group: Group, index: int) -> list[str]:
    """Within a pick-one list this goes unsaid, since the round marks say as much."""
    text = group.features[index].text
    notes = []
    for other, place in built.rivals(group, index):
        if other.key == group.key and built.most(group) <= 1:
            continue
        rival_text = other.features[place].text
        notes.append(f"now under “{other.name}”" if rival_text == text else f"replaces “{rival_text}”")
    return notes
