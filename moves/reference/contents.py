"""Arranges an edition's content for the public reference. To add a section to the page, add it to `sections`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from moves import rulebook
from moves.reference import lost_swords, topics, vehicles
from moves.reference.cards import EntryCard, anchor
from moves.reference.gear import gear_card
from moves.reference.move_cards import MOVE_SECTION_INTROS, MoveCard, move_card
from moves.reference.playbooks import PlaybookCard, playbook_card, playbook_keys_by_move
from moves.reference.trappings import trapping_card
from moves.rules.groups import in_groups, ungrouped
from moves.rules.schema import Edition, Move
from moves.rules.schema.base import Entry
from moves.rules.schema.gamechangers import GAMECHANGER_TOPICS

AnyEntry = TypeVar("AnyEntry", bound=Entry)


@dataclass(frozen=True)
class Section:
    key: str
    name: str
    # How templates/reference/sections.jinja draws the cards.
    layout: Literal["topics", "moves", "playbooks", "glossary", "trappings"]
    cards: Sequence[EntryCard | MoveCard | PlaybookCard]
    intro: str = ""
    lists_cards_in_contents: bool = False


@dataclass(frozen=True)
class Reference:
    edition: Edition
    all_editions: Sequence[Edition]
    sections: Sequence[Section]


def present_reference(edition: Edition) -> Reference:
    return Reference(edition, rulebook.editions(), sections(edition))


def sections(edition: Edition) -> list[Section]:
    """In the order of the page, without those for which the edition has nothing."""
    all_sections = [
        _core_rules(edition),
        *_move_sections(edition),
        *_playbook_sections(edition),
        *_future_sections(edition),
        *_lost_sword_sections(edition),
        *_gear_sections(edition),
        *_mc_sections(edition),
    ]
    return [section for section in all_sections if section.cards]


def move_cards_of_kind(edition: Edition, *kinds: str) -> list[MoveCard]:
    """Without the moves that are found in a playbook, or in a group."""
    moves = ungrouped(edition, _outside_playbooks(edition))
    return [move_card(edition, move) for move in moves if move.kind in kinds]


def group_sections(edition: Edition) -> list[Section]:
    sections = []
    for group in in_groups(edition, _outside_playbooks(edition)):
        cards = [move_card(edition, move) for move in group.moves]
        sections.append(Section(f"{group.key}-group", f"{group.name} moves", "moves", cards, group.text))
    return sections


def _outside_playbooks(edition: Edition) -> list[Move]:
    in_playbooks = playbook_keys_by_move(edition)
    return [move for move in edition.moves.values() if move.key not in in_playbooks]


def _core_rules(edition: Edition) -> Section:
    elsewhere = (*topics.FUTURE_TOPICS, *GAMECHANGER_TOPICS, *lost_swords.LOST_SWORD_TOPICS)
    tables = vehicles.tables_by_topic(edition)
    cards = [topics.topic_card(edition, key, tables.get(key, ())) for key in edition.topics if key not in elsewhere]
    return Section("core-rules", "Core rules", "topics", cards)


def _move_sections(edition: Edition) -> list[Section]:
    basic, *others = [
        Section(f"{kind}-moves", f"{kind.capitalize()} moves", "moves", move_cards_of_kind(edition, kind), intro)
        for kind, intro in MOVE_SECTION_INTROS.items()
    ]
    return [basic, *group_sections(edition), *others]


def _playbook_sections(edition: Edition) -> list[Section]:
    playbook_keys = playbook_keys_by_move(edition)
    playbooks = [playbook_card(edition, playbook, playbook_keys) for playbook in _by_name(edition.playbooks.values())]
    return [
        Section("playbooks", "Playbooks", "playbooks", playbooks, lists_cards_in_contents=True),
        Section(
            key="other-moves",
            name="Other moves",
            layout="moves",
            cards=move_cards_of_kind(edition, "playbook", "special", "stat"),
            intro="These come with another move, an option or an improvement.",
        ),
    ]


def _future_sections(own_edition: Edition) -> list[Section]:
    edition = rulebook.with_borrowed(own_edition.key)
    loan = edition.loan
    borrowed = f"{loan.note} They are off until the MC turns them on, in the table’s settings." if loan else ""
    rules_intro = "Your table uses one of these to decide when its gamechanger happens."
    return [
        Section("ungiven-future", "The ungiven future", "topics", topics.future_cards(edition)),
        Section("gamechangers", "Gamechangers", "topics", topics.gamechanger_cards(edition), intro=borrowed),
        Section(
            key="unlock-rules",
            name="Unlock rules",
            layout="topics",
            cards=topics.unlock_rule_cards(edition),
            intro=f"{loan.label}. {rules_intro}" if loan else rules_intro,
        ),
    ]


def _lost_sword_sections(edition: Edition) -> list[Section]:
    return [
        Section("lost-swords", "The Lost Swords", "topics", lost_swords.lost_sword_cards(edition)),
        Section(
            key="sword-systems",
            name="Lost Sword systems",
            layout="glossary",
            cards=lost_swords.system_cards(edition),
            intro="A Lost Sword has four of these. All are hi-tech.",
        ),
        Section(
            key="cockpit-moves",
            name="Cockpit moves",
            layout="moves",
            cards=move_cards_of_kind(edition, "cockpit"),
            intro="You have these while you pilot a Lost Sword.",
        ),
    ]


def _gear_sections(edition: Edition) -> list[Section]:
    gear = [gear_card(edition, gear) for gear in _by_name(edition.gear.values())]
    trappings = [trapping_card(edition, trapping) for trapping in _by_name(edition.trappings.values())]
    tags = [EntryCard(tag, anchor("tag", tag.key)) for tag in _by_name(edition.tags.values())]
    return [
        Section("gear", "Gear", "glossary", gear),
        Section(
            key="trappings",
            name="Trappings",
            layout="trappings",
            cards=trappings,
            intro="The bigger things that a character has, each built from its options.",
        ),
        Section("tags", "Tags", "glossary", tags),
    ]


def _mc_sections(edition: Edition) -> list[Section]:
    return [
        Section("mc", "For the MC", "topics", topics.mc_cards(edition), intro="Reminders for running the game."),
        Section("threats", "Threats", "topics", topics.threat_cards(edition), intro="The MC’s types of threat."),
    ]


def _by_name(entries: Iterable[AnyEntry]) -> list[AnyEntry]:
    return sorted(entries, key=lambda entry: entry.name.casefold())
