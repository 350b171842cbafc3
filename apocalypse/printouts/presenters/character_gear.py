"""The gear and trappings on a printed sheet."""

from dataclasses import dataclass

from apocalypse.printouts.presenters.common import defined_tags
from moves.rules.schema import Edition
from moves.rules.schema.editions import Tag
from sheets.models import Character, Item, Trapping
from sheets.trappings.editable import blanks
from sheets.trappings.picked import PickedFeature, picked_features
from sheets.trappings.summary import TrappingSummary, summarize
from sheets.trappings.supplies import Supply, supplies_of, unnamed_stock


@dataclass(frozen=True)
class PrintedItem:
    item: Item
    facts: list[str]


@dataclass(frozen=True)
class PrintedTrapping:
    trapping: Trapping
    # What sort of thing it is, if it has a name of its own.
    subtitle: str
    summary: TrappingSummary
    features_by_group: dict[str, list[PickedFeature]]
    # Each is a prompt and its answer.
    answers: list[tuple[str, str]]
    supplies: list[Supply]
    unnamed_stock: int


@dataclass(frozen=True)
class PrintedGear:
    items: list[PrintedItem]
    scavenge: str
    gigs: tuple[str, ...]
    trappings: list[PrintedTrapping]
    tags: list[Tag]


def present_gear(character: Character) -> PrintedGear:
    rules = character.table.rules
    items = character.items.all()
    trappings = [_trapping(trapping, rules) for trapping in character.trappings.all()]
    tags = [tag for item in items for tag in item.tag_list]
    tags += [tag for trapping in trappings for tag in trapping.summary.tags]
    return PrintedGear(
        items=[_item(item) for item in items],
        scavenge=character.scavenge,
        gigs=character.playbook.gigs if character.playbook else (),
        trappings=trappings,
        tags=defined_tags(rules, tags),
    )


def _item(item: Item) -> PrintedItem:
    facts = []
    if item.rating:
        facts.append(item.rating)
    if item.armor:
        facts.append(f"{item.armor}-armor")
    return PrintedItem(item, facts + item.tag_list)


def _trapping(trapping: Trapping, rules: Edition) -> PrintedTrapping:
    answers = trapping.blanks
    return PrintedTrapping(
        trapping=trapping,
        subtitle="" if trapping.title == trapping.plan.name else trapping.plan.name,
        summary=summarize(trapping),
        features_by_group=picked_features(trapping, rules),
        answers=[(prompt, answers[key]) for key, prompt in blanks(trapping).items() if answers.get(key)],
        supplies=supplies_of(trapping),
        unnamed_stock=max(unnamed_stock(trapping), 0),
    )
