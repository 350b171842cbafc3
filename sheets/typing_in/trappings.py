"""One trapping, laid out to be filled in."""

from dataclasses import dataclass

from campaigns.models.base import NAME_LENGTH, TEXT_LENGTH
from moves.reference.features import feature_note
from moves.rules import schema
from sheets.bounds import MOST_ON_A_TRAPPING
from sheets.models import Trapping
from sheets.trappings import editable, members, supplies
from sheets.trappings.keys import blank_key
from sheets.trappings.presenters import LONGEST_BRIEF_FEATURE
from sheets.typing_in.fields import Number, Tick, Words


@dataclass(frozen=True)
class FeatureLine:
    tick: Tick
    blank: Words | None


@dataclass(frozen=True)
class FeatureList:
    group: schema.Group
    hint: str
    is_brief: bool
    lines: list[FeatureLine]


@dataclass(frozen=True)
class TrappingCard:
    id: str
    design: schema.Trapping
    # What brought it, such as a move. Empty for the playbook's own.
    source: str
    # For one that came with no choice, and may since have been lost.
    kept: Tick | None
    name: Words
    lists: list[FeatureList]
    # Each of these is keyed as it is in a `WrittenTrapping`.
    blanks: dict[str, Words]
    counters: dict[str, Number]
    # Those that its design leaves to the table, such as a head count.
    open_numbers: dict[str, Number]
    other_numbers: dict[str, Number]
    own_words: dict[str, Words]
    supplies: Words | None
    members: Words | None
    notes: Words


def lay_out_trapping(
    rules: schema.Edition, design: schema.Trapping, id: str, source: str, *, is_given: bool
) -> TrappingCard:
    owner = design.name
    blank = Trapping(design=design.stored(), counters=dict.fromkeys(design.counters, 0))
    numbers = _numbers(blank, id)
    return TrappingCard(
        id=id,
        design=design,
        source="" if source == design.name else source,
        kept=Tick(id, "Still have it", owner, reshapes=True, at_first=True) if is_given else None,
        name=Words(f"{id}_name", "What it is called", owner, most=NAME_LENGTH, placeholder=design.name),
        lists=[_feature_list(rules, design, place, id) for place in range(len(design.groups))],
        blanks={
            blank_key(place): _answer(f"{id}_blank_{place}", prompt, owner)
            for place, prompt in enumerate(design.blanks)
        },
        counters=_counters(design, id),
        open_numbers={name: field for name, field in numbers.items() if name == blank.built.uncounted},
        other_numbers={name: field for name, field in numbers.items() if name != blank.built.uncounted},
        own_words={
            name: Words(f"{id}_words_{place}", f"More {name}, with commas between", owner, most=editable.LONGEST_ANSWER)
            for place, name in enumerate(editable.word_lists(blank))
        },
        supplies=_supplies(design, id),
        members=_members(design, id),
        notes=Words(f"{id}_notes", "Description", owner, most=TEXT_LENGTH, has_lines=True),
    )


def _answer(name: str, label: str, owner: str, placeholder: str = "") -> Words:
    return Words(name, label, owner, most=editable.LONGEST_ANSWER, has_lines=True, placeholder=placeholder)


def _supplies(design: schema.Trapping, id: str) -> Words | None:
    if not supplies.can_list_supplies(design):
        return None
    return _answer(f"{id}_supplies", "Named supplies, one to a line", design.name, "Bandages ×2\nSplints ×1")


def _members(design: schema.Trapping, id: str) -> Words | None:
    """None too for a design that has a blank of its own for them."""
    if members.key_in(design) != members.KEY:
        return None
    return _answer(f"{id}_members", members.prompt_in(design), design.name, "One to a line")


def _counters(design: schema.Trapping, id: str) -> dict[str, Number]:
    fields = {}
    for place, (name, counter) in enumerate(design.counters.items()):
        if_empty = f"{counter.start}, or the supplies’ sum" if name == supplies.STOCK else str(counter.start)
        is_used_up = counter.start > 0 or name == supplies.STOCK
        label = f"{name.capitalize()} left" if is_used_up else name.capitalize()
        fields[name] = Number(f"{id}_left_{place}", label, design.name, most=MOST_ON_A_TRAPPING, placeholder=if_empty)
    return fields


def _numbers(blank: Trapping, id: str) -> dict[str, Number]:
    """Every number that it could have, whatever is picked."""
    names = list(editable.editable_numbers(blank))
    for group in blank.plan.groups:
        for feature in group.features:
            names += [*feature.sets, *feature.numbers]
    fields = {}
    for place, name in enumerate(dict.fromkeys(names)):
        least, most = editable.bounds(blank, name)
        label = "Size, 1 small to 3 large" if name == "size" else name.replace("_", " ").capitalize()
        placeholder = "How many?" if name == blank.built.uncounted else "As picked"
        fields[name] = Number(
            f"{id}_number_{place}", label, blank.plan.name, least=least, most=most, placeholder=placeholder
        )
    return fields


def _feature_list(rules: schema.Edition, design: schema.Trapping, place: int, id: str) -> FeatureList:
    group = design.groups[place]
    lines = []
    for index, feature in enumerate(group.features):
        name = f"{id}_{place}_{index}"
        tick = Tick(name, feature.text, reshapes=bool(feature.gain), detail=feature_note(rules, feature))
        blank = _answer(f"{name}_blank", feature.blank, f"{design.name}, {feature.text}") if feature.blank else None
        lines.append(FeatureLine(tick, blank))
    is_brief = all(
        len(line.tick.label) <= LONGEST_BRIEF_FEATURE and not line.tick.detail and not line.blank for line in lines
    )
    return FeatureList(group, "" if group.count_from else usual_count(group.count, group.least), is_brief, lines)


def usual_count(count: int, least: int | None) -> str:
    """Only a reminder: a sheet in play may have more or fewer."""
    if not count:
        return ""
    return f"usually {count}" if least in (None, count) else f"usually up to {count}"
