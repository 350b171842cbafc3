"""The parts of the reference that go on paper."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.urls import reverse

from moves.reference.cards import EntryCard, ListItem
from moves.reference.contents import move_cards_of_kind
from moves.reference.lost_swords import lost_sword_cards
from moves.reference.move_cards import MoveCard, move_card
from moves.reference.move_text import MoveText
from moves.rules.groups import in_groups
from moves.rules.schema import Edition
from moves.rules.schema.base import Entry

HEADINGS_BY_KIND = {"basic": "", "peripheral": "Now and then", "battle": "Battle moves"}
PILOTING_TOPICS = ("piloting", "body-as-weapon", "harm-to-a-sword")


@dataclass(frozen=True)
class HandoutItem:
    label: str
    text: str


@dataclass(frozen=True)
class HandoutCard:
    entry: Entry
    facts: Sequence[str]
    # None for a topic.
    move_text: MoveText | None
    has_list: bool
    items: Sequence[HandoutItem]


@dataclass(frozen=True)
class HandoutSection:
    heading: str
    cards: Sequence[HandoutCard]


@dataclass(frozen=True)
class BasicMovesHandout:
    edition_name: str
    subtitle: str
    back_label: str
    back_url: str
    sections: Sequence[HandoutSection]
    # The edition's groups of moves, which start on a new page.
    groups: Sequence[HandoutSection]

    @property
    def is_crowded(self) -> bool:
        """With every kind of move, it takes smaller type to fit on one page."""
        return len(self.sections) == len(HEADINGS_BY_KIND)


def present_published_handout(edition: Edition) -> BasicMovesHandout:
    return BasicMovesHandout(
        edition_name=edition.name,
        subtitle=edition.name,
        back_label="The rules",
        back_url=reverse("rules", args=[edition.key]),
        sections=basic_move_sections(edition, kinds_in_play=HEADINGS_BY_KIND),
        groups=grouped_move_sections(edition, kinds_in_play=HEADINGS_BY_KIND),
    )


def basic_move_sections(edition: Edition, kinds_in_play: Collection[str]) -> list[HandoutSection]:
    sections = []
    for kind, heading in HEADINGS_BY_KIND.items():
        if kind in kinds_in_play:
            cards = [_for_paper(card) for card in move_cards_of_kind(edition, kind) if not card.entry.shelved]
            sections.append(HandoutSection(heading, cards))
    return [section for section in sections if section.cards]


def grouped_move_sections(edition: Edition, kinds_in_play: Collection[str]) -> list[HandoutSection]:
    """Only the moves that everyone has."""
    kinds = set(kinds_in_play) & set(HEADINGS_BY_KIND)
    moves = [move for move in edition.moves.values() if move.kind in kinds and not move.shelved]
    return [
        HandoutSection(group.name, [_for_paper(move_card(edition, move)) for move in group.moves])
        for group in in_groups(edition, moves)
    ]


def piloting_sections(edition: Edition) -> list[HandoutSection]:
    moves = [_for_paper(card) for card in move_cards_of_kind(edition, "cockpit")]
    topics = [_for_paper(card) for card in lost_sword_cards(edition) if card.entry.key in PILOTING_TOPICS]
    return [HandoutSection("Cockpit moves", moves), HandoutSection("In a fight", topics)]


def _for_paper(card: EntryCard | MoveCard) -> HandoutCard:
    return HandoutCard(
        entry=card.entry,
        facts=[fact.text for fact in card.facts],
        move_text=card.text if isinstance(card, MoveCard) else None,
        has_list=bool(card.items),
        # Links are no use on paper.
        items=[_on_one_line(item) for item in card.items if not item.anchor],
    )


def _on_one_line(item: ListItem) -> HandoutItem:
    sentences = [f"{child.text}, {child.note}." if child.note else f"{child.text}." for child in item.children]
    text = item.note + " ".join(sentences)
    return HandoutItem(label=f"{item.text}:" if text else item.text, text=text)
