"""Who fought whom, who was hurt, and who is no longer there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from apocalypse.chronicle.changes import harm_changes, updates
from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.names import RecapNames
from apocalypse.chronicle.sentences import StoryLine, listed_first, listed_mid_sentence
from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns.models import Gone, Threat
from moves.rules.words import agreeing, said_of, with_full_stop
from sheets.characters.events import CharacterChanged
from sheets.harm.events import HarmChanged
from sheets.models import Character, Fate, Roll

IS_DEAD = "is dead"
FATES: dict[str, str] = {
    Fate.DEAD: IS_DEAD,
    Fate.RETIRED: "has retired",
    Fate.NPC: "has retired, and the MC runs them",
    Fate.ASIDE: "is set aside",
    Fate.IN_PLAY: "is back",
}
NPC_FATES: dict[str, str] = {Gone.DEAD: IS_DEAD, Gone.AWAY: "is gone", "": "is back"}


def pairs_who_fought(entries: list[Entry], names: RecapNames) -> list[tuple[str, str]]:
    """Each pair of ids once, with a player's side first."""
    cards = {entry.event.id: entry.card for entry in entries if entry.card}
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for entry in entries:
        for one, other in _blows_in(entry, cards):
            if one != other and names.of(one) and names.of(other):
                is_reversed = names.owner_of(other) and not names.owner_of(one)
                pairs.setdefault(frozenset((one, other)), (other, one) if is_reversed else (one, other))
    return list(pairs.values())


def _blows_in(entry: Entry, cards: dict[str, Roll]) -> Iterator[tuple[str, str]]:
    """An attack on a card may be only a threat, so it counts once its harm is dealt."""
    if card := entry.card:
        if card.trades_harm or card.harm_dealt:
            yield entry.subject_id, card.aimed_at or card.target_id or ""
        return
    match entry.event.payload:
        case TrappingHit(attacker_id=attacker_id, trapping_id=trapping_id):
            yield attacker_id, trapping_id
        case HarmChanged(attacker_id=attacker_id) | NpcHit(attacker_id=attacker_id) if attacker_id:
            yield attacker_id, entry.subject_id
        case NpcHit(threat_id=""):
            # Earlier releases kept no attacker, but they did keep the card that the harm came from.
            if card := cards.get(entry.event.worked_out_from):
                yield card.character_id or "", entry.subject_id


def fights(entries: list[Entry], names: RecapNames) -> list[str]:
    pairs = pairs_who_fought(entries, names)
    sentences = [_fought(side, against, names) for side, against in _enemies_by_side(pairs).items()]
    fighters = {row_id for pair in pairs for row_id in pair}
    sentences += _fought_someone(entries, fighters, names)
    hit = [entry.subject_id for entry in entries if entry.event.is_a(NpcHit) and entry.subject_id not in fighters]
    sentences += _said_of(hit, "hit", names)
    # Not `hit`, since how hard an NPC was hit stays with the MC.
    return sentences + _said_of(_hurt(entries), "hurt", names)


def _hurt(entries: list[Entry]) -> list[str]:
    """Harm that a character arrives with, from a link or a typed-in sheet, was suffered somewhere else."""
    in_play = [entry for entry in entries if not entry.event.is_a(CharacterChanged)]
    return [row_id for entry in in_play for row_id, more in harm_changes(entry.diffs) if more > 0]


def _enemies_by_side(pairs: list[tuple[str, str]]) -> dict[tuple[str, ...], list[str]]:
    """Enemies who were fought by the same people are told of together."""
    sides = defaultdict(list)
    for one, enemy in pairs:
        sides[enemy].append(one)
    enemies = defaultdict(list)
    for enemy, side in sides.items():
        enemies[tuple(side)].append(enemy)
    return enemies


def _fought(side: Iterable[str], against: Iterable[str], names: RecapNames) -> str:
    return with_full_stop(f"{listed_first(map(names.of, side))} fought {listed_mid_sentence(map(names.of, against))}")


def _fought_someone(entries: list[Entry], fighters: set[str], names: RecapNames) -> list[str]:
    """For those whose enemy was named only aloud."""
    rollers = [entry.subject_id for entry in entries if entry.card and entry.card.trades_harm]
    known = [name for row_id in dict.fromkeys(rollers) if row_id not in fighters and (name := names.of(row_id))]
    if len(known) > 1:
        # Without "each", they would seem to have fought one another.
        return [f"{listed_first(known)} each got into a fight."]
    return [f"{listed_first(known)} got into a fight."] if known else []


def _said_of(ids: list[str], participle: str, names: RecapNames) -> list[str]:
    known = [name for row_id in dict.fromkeys(ids) if (name := names.of(row_id))]
    if not known:
        return []
    verb = agreeing(known[0], "was") if len(known) == 1 else "were"
    return [f"{listed_first(known)} {verb} {participle}."]


def fates(entries: list[Entry], names: RecapNames) -> list[StoryLine]:
    """Only how each one ended up. Someone who died and came back is as they were."""
    at_first: dict[str, str] = {}
    at_last: dict[str, str] = {}
    for entry in entries:
        for row_id, was, now in _fates_in(entry):
            at_first.setdefault(row_id, was)
            at_last[row_id] = now
    killers = _killers(entries, names)
    lines = []
    for row_id, fate in at_last.items():
        if fate != at_first[row_id] and (name := names.of(row_id)):
            killer = killers.get(row_id) if fate == IS_DEAD else ""
            sentence = f"{name} {fate}" if names.owner_of(row_id) else said_of(name, fate)
            lines.append(StoryLine(f"{sentence}.", more=with_full_stop(f"Killed by {killer}") if killer else ""))
    return lines


def _fates_in(entry: Entry) -> Iterator[tuple[str, str, str]]:
    """Whose fate changed, and the words for it before and after."""
    for model, field, words in ((Character, "fate", FATES), (Threat, "gone", NPC_FATES)):
        for diff in updates(entry.diffs, model, field):
            before, after = diff["before"] or {}, diff["after"] or {}
            yield diff["id"], words[before[field]], words[after[field]]


def _killers(entries: list[Entry], names: RecapNames) -> dict[str, str]:
    """Their names, by the id of whom they killed. A death counts as theirs only if it came with their blow."""
    attackers: dict[tuple[str, str], list[str]] = defaultdict(list)
    killers = {}
    for entry in entries:
        event = entry.event
        exchange_id = event.cause_id if event.is_part and event.cause_id else event.id
        if isinstance(event.payload, NpcHit | HarmChanged):
            attackers[exchange_id, entry.subject_id].append(event.payload.attacker_id)
        for row_id, _, _ in _fates_in(entry):
            known = filter(None, map(names.of, dict.fromkeys(attackers[exchange_id, row_id])))
            killers[row_id] = listed_mid_sentence(known)
    return killers
