"""Refuses content that fits the schema but would break, hang or dead-end in play."""

from moves.homebrew.chains import check_chains
from moves.homebrew.faults.common import BLANK_TEXT, Faults
from moves.homebrew.faults.effects import effect_faults
from moves.homebrew.faults.fights import fight_faults
from moves.homebrew.faults.moves import move_faults
from moves.homebrew.faults.playbooks import playbook_faults
from moves.homebrew.faults.stats import psi_faults, stat_faults
from moves.homebrew.faults.trappings import group_faults, trapping_faults
from moves.homebrew.faults.vehicles import vehicle_faults
from moves.homebrew.layout import NOUNS, CustomEntry, including, section_of
from moves.homebrew.limits import check_limits
from moves.homebrew.places import Place, quoted
from moves.rules.links import links, nested_content
from moves.rules.schema import Edition, Feature, Gear, Group, Improvement, Move, Option, Playbook, Trapping
from moves.rules.schema.base import Content
from moves.rules.schema.kinds import EffectKind
from moves.rules.schema.moves import Need


def check(entry: CustomEntry, rules: Edition) -> None:
    """`entry` may be new to `rules`, or an edit of the entry there with the same key."""
    place = Place.of(NOUNS[section_of(entry)], entry.name)
    check_limits(entry, place)
    rules = including(rules, entry)
    _check_links(entry, rules, place)
    for path, content in nested_content(entry):
        for inner_path, cause in (
            *stat_faults(content, rules),
            *psi_faults(content, rules),
            *_faults_of_its_kind(content, rules),
            *fight_faults(content, rules),
        ):
            raise place.at(*path, *inner_path).refuse(cause)
    for path, cause in vehicle_faults(entry, rules):
        raise place.at(*path).refuse(cause)
    check_chains(entry, rules, place)


def check_stats(entry: CustomEntry, rules: Edition) -> None:
    """For what a table has stored, which need not meet today's limits, but can't be played with unknown stats."""
    place = Place.of(NOUNS[section_of(entry)], entry.name)
    for path, content in nested_content(entry):
        for inner_path, cause in stat_faults(content, rules):
            raise place.at(*path, *inner_path).refuse(cause)


def _check_links(entry: CustomEntry, rules: Edition, place: Place) -> None:
    for link in links(entry):
        if not link.key or link.key not in getattr(rules, link.section):
            raise place.at(*link.path).refuse(f"this table has no {NOUNS[link.section]} called {quoted(link.key)}.")
        # A standing effect may bear on a Lost Sword's move, since it doesn't hand the move out.
        if link.section == "moves" and rules.moves[link.key].kind == "cockpit" and "standing" not in link.path:
            raise place.at(*link.path).refuse(f"{quoted(rules.moves[link.key].name)} comes only with a Lost Sword.")


def _faults_of_its_kind(content: Content, rules: Edition) -> Faults:
    match content:
        case Move():
            yield from move_faults(content, rules)
        case Playbook():
            yield from playbook_faults(content, rules)
        case Trapping():
            yield from trapping_faults(content)
        case Group():
            yield from group_faults(content)
        case EffectKind():
            yield from effect_faults(content, rules)
        case Option() | Feature() | Improvement() | Need() if not content.text.strip():
            yield ("text",), BLANK_TEXT
        case Gear() if content.count and not content.counter:
            yield ("count",), "this needs a “counter” to say what is counted, such as ammo."
