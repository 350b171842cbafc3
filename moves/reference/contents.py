"""Arranges an edition's content for the public reference. To add a part to the page, add it to `sections`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from moves.reference.lines import Card, anchor
from moves.reference.playbooks import MOVE_KINDS, PlaybookCard, homes_of_moves, move_card, playbook_card
from moves.reference.swords import SWORD_TOPICS, sword_cards, system_cards
from moves.reference.things import gear_card, trapping_card
from moves.reference.topics import (
    FUTURE_TOPICS,
    GAMECHANGER_TOPICS,
    future_cards,
    gamechanger_cards,
    mc_cards,
    threat_cards,
    topic_card,
    unlock_rule_cards,
)
from moves.rules.schema import Edition
from moves.rules.schema.base import Entry

Named = TypeVar("Named", bound=Entry)


@dataclass(frozen=True)
class Section:
    key: str
    name: str
    template: str
    cards: Sequence[Card | PlaybookCard]
    intro: str = ""
    # Whether the contents name each of its cards.
    indexed: bool = False


def sections(edition: Edition) -> list[Section]:
    homes = homes_of_moves(edition)

    def moves(*kinds: str) -> list[Card]:
        return [
            move_card(edition, move) for move in edition.moves.values() if move.kind in kinds and move.key not in homes
        ]

    elsewhere = (*FUTURE_TOPICS, *GAMECHANGER_TOPICS, *SWORD_TOPICS)
    topics = [topic_card(edition, topic) for topic in edition.topics.values() if topic.key not in elsewhere]
    playbooks = [playbook_card(edition, playbook, homes) for playbook in _by_name(edition.playbooks.values())]
    gear = [gear_card(edition, gear) for gear in _by_name(edition.gear.values())]
    trappings = [trapping_card(edition, trapping) for trapping in _by_name(edition.trappings.values())]
    tags = [Card(tag, anchor("tag", tag.key)) for tag in _by_name(edition.tags.values())]
    every = [
        Section("core-rules", "Core rules", "moves/sections/topics.html", topics),
        *(
            Section(f"{kind}-moves", f"{kind.capitalize()} moves", "moves/sections/moves.html", moves(kind), intro)
            for kind, intro in MOVE_KINDS.items()
        ),
        Section("playbooks", "Playbooks", "moves/sections/playbooks.html", playbooks, indexed=True),
        Section(
            "other-moves",
            "Other moves",
            "moves/sections/moves.html",
            moves("playbook", "special", "stat"),
            "These come with another move, an option or an improvement.",
        ),
        Section("ungiven-future", "The ungiven future", "moves/sections/topics.html", future_cards(edition)),
        Section("gamechangers", "Gamechangers", "moves/sections/topics.html", gamechanger_cards(edition)),
        Section(
            "unlock-rules",
            "Unlock rules",
            "moves/sections/topics.html",
            unlock_rule_cards(edition),
            "Your table uses one of these to decide when its gamechanger happens.",
        ),
        Section("lost-swords", "The Lost Swords", "moves/sections/topics.html", sword_cards(edition)),
        Section(
            "sword-systems",
            "Lost Sword systems",
            "moves/sections/glossary.html",
            system_cards(edition),
            "A machine has four of these. All are hi-tech.",
        ),
        Section(
            "cockpit-moves",
            "Cockpit moves",
            "moves/sections/moves.html",
            moves("cockpit"),
            "You have these while you pilot a Lost Sword.",
        ),
        Section("gear", "Gear", "moves/sections/glossary.html", gear),
        Section(
            "trappings",
            "Trappings",
            "moves/sections/trappings.html",
            trappings,
            "The bigger things that a character has, each built from its options.",
        ),
        Section("tags", "Tags", "moves/sections/glossary.html", tags),
        Section("mc", "For the MC", "moves/sections/topics.html", mc_cards(edition), "Reminders for running the game."),
        Section("threats", "Threats", "moves/sections/topics.html", threat_cards(edition), "The MC’s types of threat."),
    ]
    return [section for section in every if section.cards]


def _by_name(entries: Iterable[Named]) -> list[Named]:
    return sorted(entries, key=lambda entry: entry.name.casefold())
