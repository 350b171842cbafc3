"""The dialogs that add a tie or a debt, and change one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import Truncator

from campaigns.markdown import plain_words
from campaigns.visibility.common import is_mc
from sheets.ties.ends import End, Kind
from sheets.ties.models import LABEL_LENGTH, MOST_OWED
from sheets.ties.queries import Network, SeenTie
from sheets.ties.wording import tie_in_words

HEADINGS = {Kind.CHARACTER: "Characters", Kind.NPC: "NPCs", Kind.GANG: "Gangs", Kind.PLACE: "Places"}
LONGEST_REMINDER = 30


@dataclass(frozen=True)
class EndOption:
    id: str
    label: str


@dataclass(frozen=True)
class EndGroup:
    heading: str
    options: list[EndOption]


@dataclass(frozen=True)
class TieFields:
    """What both dialogs ask."""

    is_debt: bool
    counts_barter: bool
    offers_secret: bool
    label: str = ""
    mutual: bool = False
    secret: bool = False
    amount: int = 1
    is_settled: bool = False
    longest_label: int = LABEL_LENGTH
    most_owed: int = MOST_OWED


@dataclass(frozen=True)
class NewTie:
    add_url: str
    # Empty until there are two to choose from.
    groups: list[EndGroup]
    source_id: str
    fields: TieFields


@dataclass(frozen=True)
class EditTie:
    noun: str
    in_words: str
    turned_around: str
    version: str
    fields: TieFields
    edit_url: str
    remove_url: str
    # Only for a debt whose settling would move barter.
    settle_another_way_url: str


def present_new_tie(network: Network, source_id: str, *, is_debt: bool, secret: bool) -> NewTie:
    # One who was once a character is offered as that character, so that their ties stay together.
    former_characters = {character.npc_id for character in network.characters.values()}
    ends = [end for end in network.ends.values() if end.id not in former_characters]
    return NewTie(
        # Unsent words are kept by their form's address, and a tie's shouldn't turn up in a debt.
        add_url=reverse("add-tie", args=[network.table.id], query={"debt": "1"} if is_debt else None),
        groups=end_groups(ends) if len(ends) > 1 else [],
        source_id=source_id,
        fields=TieFields(
            is_debt=is_debt,
            counts_barter=not network.table.rules.rolls_barter,
            offers_secret=is_mc(network.viewer),
            secret=secret,
        ),
    )


def end_groups(ends: Iterable[End]) -> list[EndGroup]:
    """By kind and then by name, with those who have left the story last."""
    in_order = sorted(ends, key=lambda end: (bool(end.fate), end.name.casefold()))
    name_counts = Counter(end.name for end in in_order)
    groups = []
    for kind, heading in HEADINGS.items():
        options = [_option(end, has_namesake=name_counts[end.name] > 1) for end in in_order if end.kind is kind]
        if options:
            groups.append(EndGroup(heading, options))
    return groups


def _option(end: End, *, has_namesake: bool) -> EndOption:
    notes = []
    if (has_namesake or end.has_npc_namesake) and end.description:
        notes.append(Truncator(plain_words(end.description)).chars(LONGEST_REMINDER))
    if end.fate:
        notes.append(end.fate.lower())
    if end.is_hidden:
        notes.append("hidden")
    return EndOption(end.id, f"{end.name} ({', '.join(notes)})" if notes else end.name)


def present_edit_tie(network: Network, seen: SeenTie) -> EditTie:
    tie = seen.tie
    rules = network.table.rules
    address = [network.table.id, tie.id]
    moves_barter = tie.amount > 0 and not tie.settled and network.settled_by(seen) is not None
    return EditTie(
        noun=seen.noun,
        in_words=tie_in_words(seen, rules),
        turned_around=f"from {seen.target.name} to {seen.source.name}",
        version=seen.version,
        fields=TieFields(
            is_debt=tie.amount > 0,
            counts_barter=not rules.rolls_barter,
            offers_secret=is_mc(network.viewer),
            label=tie.label,
            mutual=tie.mutual,
            secret=tie.secret,
            amount=tie.amount,
            is_settled=tie.settled,
        ),
        edit_url=reverse("edit-tie", args=address),
        remove_url=reverse("remove-tie", args=address),
        settle_another_way_url=reverse("settle-another-way", args=address) if moves_barter else "",
    )
