"""Arranges an edition's content for the public reference. To add a part to the page, add it to `sections`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.utils.text import slugify

from moves.rules import sword_harm, war
from moves.rules.dice import Band
from moves.rules.harm import Working, rated
from moves.rules.lost_swords import slot_label
from moves.rules.schema import Edition, Effect, Feature, Gear, Move, Playbook, Trapping, effects
from moves.rules.schema.base import Entry
from moves.rules.schema.lost_swords import LostSwords, System
from moves.rules.words import listed, number, signed, stat_name

Named = TypeVar("Named", bound=Entry)

# A move of any other kind is drawn in its playbook.
MOVE_KINDS = {
    "basic": "Everyone has these.",
    "peripheral": "Everyone has these too, but they come up less often.",
    "battle": "For a table that turns them on.",
    "standard": "These come with a trapping or a piece of gear.",
    "advanced": "One improvement below the line unlocks them all, on top of the basic moves.",
}
# Drawn beside the other improvements, and not among the core rules.
FUTURE_TOPICS = (
    "choosing-a-playbook",
    "changing-playbook",
    "additional-character",
    "retiring",
    "custom-improvement",
    "custom-playbook",
)
# Each drawn in the section that it belongs to.
GAMECHANGER_TOPICS = ("gamechangers", "your-gamechanger", "keys")
SWORD_TOPICS = ("lost-swords", "piloting", "body-as-weapon", "harm-to-a-sword")
REPAIRS = {"": "", "field": "It can be repaired in the field.", "garage": "", "never": "It is past repair."}
BODY_BLOWS = (
    ("A person", "2-harm", "4-harm, ap"),
    ("A vehicle", "v-harm", "5-harm, less its Massive and its armor. If that leaves nothing, v-harm"),
    ("A building or structure", "0-environ", "2-environ, less its armor"),
)
WAR_TABLE = tuple(
    (band.range, tuple(war.report(band, column).partition(":")[0] for column in war.COLUMNS))
    for band in (Band.FULL, Band.PARTIAL, Band.MISS)
)
WAR_REPORTS = dict(report.split(": ") for report in (*war.REPORTS, war.NO_WORD))
ROLLED = {"hx": "Hx", "harm": "harm suffered"}
SIZES = ("one person", "small", "medium", "large")
OPEN_CHOICES = {
    "own_moves": "Moves of this playbook",
    "other_moves": "Moves of another playbook",
    "stats": "Any stat",
    "advances": "Basic moves to advance",
}


@dataclass(frozen=True)
class Line:
    """A few words, which may link to an anchor and have lines beneath them."""

    text: str
    anchor: str = ""
    note: str = ""
    lines: Sequence["Line"] = ()


@dataclass(frozen=True)
class Card:
    """An entry, with what a template can't work out from it. One drawn a second time has no anchor."""

    entry: Entry
    anchor: str
    facts: Sequence[Line] = ()
    lines: Sequence[Line] = ()
    # The reports of a war, for each roll.
    reports: Sequence[tuple[str, Sequence[str]]] = ()


@dataclass(frozen=True)
class PlaybookCard:
    entry: Playbook
    anchor: str
    moves: Sequence[Card]
    gear: Sequence[Line]
    trappings: Sequence[Line]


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
    homes = _homes(edition)

    def moves(*kinds: str) -> list[Card]:
        return [_move(edition, move) for move in edition.moves.values() if move.kind in kinds and move.key not in homes]

    elsewhere = (*FUTURE_TOPICS, *GAMECHANGER_TOPICS, *SWORD_TOPICS)
    topics = [_topic(edition, topic) for topic in edition.topics.values() if topic.key not in elsewhere]
    playbooks = [_playbook(edition, playbook, homes) for playbook in _by_name(edition.playbooks.values())]
    gear = [_gear(edition, gear) for gear in _by_name(edition.gear.values())]
    trappings = [_trapping(edition, trapping) for trapping in _by_name(edition.trappings.values())]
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
        Section("ungiven-future", "The ungiven future", "moves/sections/topics.html", _future(edition)),
        Section("gamechangers", "Gamechangers", "moves/sections/topics.html", _gamechangers(edition)),
        Section(
            "unlock-rules",
            "Unlock rules",
            "moves/sections/topics.html",
            _unlock_rules(edition),
            "Your table uses one of these to decide when its gamechanger happens.",
        ),
        Section("lost-swords", "The Lost Swords", "moves/sections/topics.html", _lost_swords(edition)),
        Section(
            "sword-systems",
            "Lost Sword systems",
            "moves/sections/glossary.html",
            _systems(edition),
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
        Section("mc", "For the MC", "moves/sections/topics.html", _mc(edition), "Reminders for running the game."),
        Section("threats", "Threats", "moves/sections/topics.html", _threats(edition), "The MC’s types of threat."),
    ]
    return [section for section in every if section.cards]


def anchor(kind: str, key: str) -> str:
    return f"{kind}-{slugify(key.lower().replace('ψ', 'psi').replace('/', '-'))}"


def _by_name(entries: Iterable[Named]) -> list[Named]:
    return sorted(entries, key=lambda entry: entry.name.casefold())


def _topic(edition: Edition, topic: Entry) -> Card:
    lines = []
    if topic.key == "custom-playbook":
        standard, *outliers = (Line(", ".join(map(signed, values))) for values in edition.stat_sets)
        lines = [*_headed("The standard set of stats", [standard]), *_headed("Outliers", outliers)]
    return Card(topic, anchor("topic", topic.key), lines=lines)


def _future(edition: Edition) -> list[Card]:
    opening = Entry(
        name="Below the line",
        text=f"Once you have {edition.line} improvements, these open up beside those left in your playbook.",
        ruling="Each is one box, taken once, unless the MC clears it.",
    )
    boxes = [Line(improvement.text) for improvement in edition.below_the_line]
    topics = [_topic(edition, edition.topics[key]) for key in FUTURE_TOPICS]
    return [Card(opening, "below-the-line", lines=boxes), *topics]


def _gamechangers(edition: Edition) -> list[Card]:
    if not edition.gamechangers:
        return []
    cards = [
        Card(each, anchor("gamechanger", each.key), lines=_headed("The MC’s groundwork", [*map(Line, each.groundwork)]))
        for each in edition.gamechangers.values()
    ]
    return [
        _topic(edition, edition.topics["gamechangers"]),
        *cards,
        _topic(edition, edition.topics["your-gamechanger"]),
    ]


def _unlock_rules(edition: Edition) -> list[Card]:
    cards = [Card(rule, anchor("unlock", rule.key)) for rule in edition.unlock_rules.values()]
    return [_topic(edition, edition.topics["keys"]), *cards] if cards else []


def _lost_swords(edition: Edition) -> list[Card]:
    if not (swords := edition.lost_swords):
        return []

    def topic(key: str, lines: Sequence[Line] = ()) -> Card:
        return Card(edition.topics[key], anchor("topic", key), lines=lines)

    stock = f"Agile {swords.agile:+}, Menacing {swords.menacing:+}, {swords.armor}-armor, Massive {swords.massive}"
    presets = [
        Line(preset.name, note=f"Impulse: {preset.impulse}. Defiance: {preset.defiance}.")
        for preset in swords.presets.values()
    ]
    configurations = [
        Line(
            frame.name,
            note=f"{frame.text} {_bonuses(agile=frame.agile, menacing=frame.menacing)}.",
            lines=[Line(f"Slots: {'; '.join(map(slot_label, frame.slots)).lower()}")],
        )
        for frame in swords.configurations.values()
    ]
    body = [
        Line(target, lines=[Line("By accident", note=accident), Line("On purpose", note=purpose)])
        for target, accident, purpose in BODY_BLOWS
    ]
    return [
        topic("lost-swords", _headed("It starts with", [Line(stock)])),
        Card(Entry(name="Tactical presets"), "sword-presets", lines=presets),
        Card(Entry(name="Configurations"), "sword-configurations", lines=configurations),
        topic("piloting", _brought(edition, swords.moves)),
        topic("body-as-weapon", body),
        topic("harm-to-a-sword", list(_sword_damage(swords))),
    ]


def _bonuses(**amounts: int) -> str:
    return listed(f"{signed(amount)} {stat_name(stat)}" for stat, amount in amounts.items() if amount)


def _sword_damage(swords: LostSwords) -> Iterator[Line]:
    yield Line("v-harm", note=f"{sword_harm.JOLT} Nothing reaches the pilot.")
    heavier = {sword_harm.BROKEN_DOWN: ", or 1-environ", sword_harm.DESTROYED: " or more, or 2-environ or more"}
    for level, condition in enumerate(swords.conditions[1:], 1):
        damage = sword_harm.damage_from(Working(level, ()))
        passed = "All of the harm" if level == sword_harm.DESTROYED else f"{damage.reaches_pilot}-harm"
        sentences = [damage.text, REPAIRS[condition.repair], f"{passed} may reach the pilot."]
        yield Line(f"{level}-harm{heavier.get(level, '')}", note=" ".join(filter(None, sentences)))


def _systems(edition: Edition) -> list[Card]:
    def facts(system: System) -> Iterator[Line]:
        yield Line(system.kind.capitalize())
        if system.harm is not None:
            yield Line(rated(system.harm, system.harm_type))
        if system.count:
            yield Line(f"salvos ×{system.count}")
        yield from (_tag(edition, tag) for tag in system.tags)

    systems = edition.lost_swords.systems if edition.lost_swords else {}
    return [
        Card(Entry(name=system.name, text=system.text), anchor("system", key), list(facts(system)))
        for key, system in systems.items()
    ]


def _mc(edition: Edition) -> list[Card]:
    def card(name: str, lines: Iterable[Line], text: str = "") -> Card:
        return Card(Entry(name=name, text=text), anchor("mc", name), lines=list(lines))

    def tolls(table: Sequence[str]) -> Iterator[Line]:
        for harm, toll in enumerate(table, 1):
            yield Line(f"{harm} harm{' or more' if harm == len(table) else ''}", note=toll)

    guide = edition.mc
    return [
        card("Agenda", map(Line, guide.agenda)),
        card("Principles", map(Line, guide.principles)),
        card("Your moves", map(Line, guide.moves)),
        card("Scarcities", [], f"{listed(guide.scarcities).capitalize()}."),
        card("Harm to an NPC", tolls(guide.npc_harm)),
        card("Harm to a gang", tolls(guide.gang_harm), guide.cohesion),
    ]


def _threats(edition: Edition) -> list[Card]:
    cards = []
    for threat in edition.threat_types.values():
        kinds = _headed("Kinds and impulses", [Line(kind, note=impulse) for kind, impulse in threat.kinds.items()])
        moves = _headed("Moves", [Line(move) for move in threat.moves])
        cards.append(Card(threat, anchor("threat", threat.key), lines=kinds + moves))
    return cards


def _moves_of(edition: Edition, playbook: Playbook) -> list[Move]:
    return [edition.moves[key] for key in (*playbook.moves, playbook.special) if key]


def _homes(edition: Edition) -> dict[str, str]:
    """The playbook that holds each playbook move's anchor, as several may share the move."""
    homes: dict[str, str] = {}
    for playbook in edition.playbooks.values():
        for move in _moves_of(edition, playbook):
            if move.kind not in MOVE_KINDS:
                homes.setdefault(move.key, playbook.key)
    return homes


def _move(edition: Edition, move: Move, *, anchored: bool = True, given: bool = False) -> Card:
    facts = [Line("Special")] if move.kind == "special" else [Line("Always yours")] if given else []
    if move.stat:
        rolled = f"{move.spends} spent" if move.stat == "spent" else ROLLED.get(move.stat, stat_name(move.stat))
        against_npc = f" ({stat_name(move.npc_stat)} for an NPC)" if move.npc_stat else ""
        facts.append(Line(f"Roll {'−' if move.subtracts else '+'} {rolled}{against_npc}"))
    lines = [*_brought(edition, move.brings), *_gains(edition, move.gain, things_only=True)]
    lines, reports = _headed("Comes with", lines), WAR_TABLE if move.handler == "war" else ()
    if reports:
        lines = (
            _headed("The reports", [Line(name, note=meaning.capitalize()) for name, meaning in WAR_REPORTS.items()])
            + lines
        )
    return Card(move, anchor("move", move.key) if anchored else "", facts, lines, reports)


def _playbook(edition: Edition, playbook: Playbook, homes: dict[str, str]) -> PlaybookCard:
    moves = [
        _move(edition, move, anchored=homes.get(move.key) == playbook.key, given=move.key in playbook.fixed)
        for move in _moves_of(edition, playbook)
    ]
    gear, trappings = (list(_gains(edition, gains)) for gains in (playbook.gear, playbook.trappings))
    return PlaybookCard(playbook, anchor("playbook", playbook.key), moves, gear, trappings)


def _gear(edition: Edition, gear: Gear) -> Card:
    lines = _headed("Comes with", _brought(edition, gear.brings))
    return Card(gear, anchor("gear", gear.key), _gear_facts(edition, gear), lines)


def _gear_facts(edition: Edition, gear: Gear, count: int | None = None) -> list[Line]:
    facts = []
    if gear.harm is not None:
        facts.append(Line(rated(gear.harm, gear.harm_type)))
    if gear.armor:
        facts.append(Line(f"{gear.armor}-armor"))
    if gear.counter:
        facts.append(Line(f"{gear.counter} ×{gear.count if count is None else count}"))
    return facts + [_tag(edition, tag) for tag in gear.tags]


def _tag(edition: Edition, word: str) -> Line:
    return Line(edition.tags[word].name, anchor("tag", word)) if word in edition.tags else Line(word)


def _trapping(edition: Edition, trapping: Trapping) -> Card:
    facts = [Line(_rating(name, value)) for name, value in trapping.numbers.items()]
    facts += [Line(f"{_spoken(name)} {each.start} of {each.most}") for name, each in trapping.counters.items()]
    for name, words in trapping.words.items():
        if words:
            facts += [_tag(edition, word) for word in words] if name == "tags" else [_words(name, words)]
    lines = _headed("Comes with", _brought(edition, trapping.brings))
    for group in trapping.groups:
        count = f"As many as your {_spoken(group.count_from)}" if group.count_from else _pick(group.count, group.least)
        features = [feature_line(edition, feature) for feature in group.features]
        if not any(each.note or "," in each.text or len(each.text.split()) > 3 for each in features):
            # Bare words read better run together than one to a line.
            features = [Line(", ".join(each.text for each in features))]
        lines.append(Line(group.name, note=count, lines=features))
    lines += _headed("Yours to write", [Line(blank) for blank in trapping.blanks])
    return Card(trapping, anchor("trapping", trapping.key), facts, lines)


def feature_line(edition: Edition, feature: Feature) -> Line:
    if gig := feature.gig:
        profit = gig.profit or f"{gig.pay} barter."
        return Line(feature.text, note=f"{feature.detail} Profit: {profit} Catastrophe: {gig.catastrophe}".strip())
    return Line(feature.text, note=feature.detail or " · ".join(_changes(edition, feature)))


def _changes(edition: Edition, feature: Feature) -> Iterator[str]:
    yield from (_rating(name, value) for name, value in feature.sets.items())
    yield from (f"{signed(value)} {_spoken(name)}" for name, value in feature.numbers.items())
    for verb, lists, way in (("drops", feature.drops, "from"), ("adds", feature.adds, "to")):
        for name, words in lists.items():
            quoted = listed(f"“{word}”" for word in words)
            yield f"{verb} {quoted}" if name == "tags" else f"{verb} {quoted} {way} {_spoken(name)}"
    yield from (f"brings {edition.moves[key].name}" for key in feature.brings)
    if feature.slots > 1:
        yield f"counts as {feature.slots} picks"


def _spoken(name: str) -> str:
    return name.replace("_", " ").replace("-", " ")


def _words(name: str, words: Iterable[str]) -> Line:
    return Line(f"{_spoken(name)}: {', '.join(words)}")


def _rating(name: str, value: int) -> str:
    if name in ("harm", "armor"):
        return f"{number(value)}-{name}"
    if name == "size":
        return SIZES[value]
    rolled = name in ("fortune", "power", "looks", "weakness")
    return f"{_spoken(name)} {signed(value) if rolled else number(value)}"


def _pick(count: int, least: int | None) -> str:
    if least is None or least == count:
        return f"Pick {count}"
    return f"Pick {least} to {count}" if least else f"Pick up to {count}"


def _headed(heading: str, lines: list[Line]) -> list[Line]:
    return [Line(heading, lines=lines)] if lines else []


def _brought(edition: Edition, keys: Iterable[str]) -> list[Line]:
    return [Line(edition.moves[key].name, anchor("move", key)) for key in keys]


def _gear_link(edition: Edition, key: str, count: int | None = None, item: Gear | None = None) -> Line:
    """An `item` described on the spot has no entry to link to."""
    gear = item or edition.gear[key]
    facts = " · ".join(fact.text for fact in _gear_facts(edition, gear, count))
    return Line(gear.name, "" if item else anchor("gear", key), facts)


def _trapping_link(edition: Edition, key: str) -> Line:
    return Line(edition.trappings[key].name, anchor("trapping", key))


def _gains(edition: Edition, gains: Iterable[Effect], *, things_only: bool = False) -> Iterator[Line]:
    """What these effects hand to a character. A move's own text gives its numbers, so it asks for `things_only`."""
    for gain in gains:
        match gain:
            case effects.GainGear():
                yield _gear_link(edition, gain.key, gain.count, gain.item)
            case effects.GainTrapping():
                yield _trapping_link(edition, gain.key)
            case effects.GainMove():
                yield from _brought(edition, [gain.key])
            case effects.ChangeNumber() if not things_only:
                yield Line(f"{number(gain.amount)} barter" if gain.stat == "barter" else gain.in_words(edition))
            case effects.Choose():
                lines = [
                    *([Line(OPEN_CHOICES[gain.of])] if gain.of else []),
                    *_brought(edition, gain.moves),
                    *(_gear_link(edition, key) for key in gain.gear),
                    *(_trapping_link(edition, key) for key in gain.trappings),
                    *(Line(option.text, note=option.detail) for option in gain.options),
                ]
                yield Line(gain.name, note=_pick(gain.count, gain.least), lines=lines)
