"""The rules in prose: the core, the ungiven future, gamechangers and the MC’s lists."""

from collections.abc import Iterable, Iterator, Sequence

from moves.reference.lines import Card, Line, anchor, headed
from moves.rules.schema import Edition
from moves.rules.schema.base import Entry
from moves.rules.words import listed, signed

# Drawn beside the other improvements, and not among the core rules.
FUTURE_TOPICS = (
    "choosing-a-playbook",
    "changing-playbook",
    "additional-character",
    "retiring",
    "custom-improvement",
    "custom-playbook",
)
# Drawn with the gamechangers.
GAMECHANGER_TOPICS = ("gamechangers", "your-gamechanger", "keys")


def topic_card(edition: Edition, topic: Entry) -> Card:
    lines = []
    if topic.key == "custom-playbook":
        standard, *outliers = (Line(", ".join(map(signed, values))) for values in edition.stat_sets)
        lines = [*headed("The standard set of stats", [standard]), *headed("Outliers", outliers)]
    return Card(topic, anchor("topic", topic.key), lines=lines)


def future_cards(edition: Edition) -> list[Card]:
    opening = Entry(
        name="Below the line",
        text=f"Once you have {edition.line} improvements, these open up beside those left in your playbook.",
        ruling="Each is one box, taken once, unless the MC clears it.",
    )
    boxes = [Line(improvement.text) for improvement in edition.below_the_line]
    topics = [topic_card(edition, edition.topics[key]) for key in FUTURE_TOPICS]
    return [Card(opening, "below-the-line", lines=boxes), *topics]


def gamechanger_cards(edition: Edition) -> list[Card]:
    if not edition.gamechangers:
        return []
    cards = [
        Card(each, anchor("gamechanger", each.key), lines=headed("The MC’s groundwork", [*map(Line, each.groundwork)]))
        for each in edition.gamechangers.values()
    ]
    return [
        topic_card(edition, edition.topics["gamechangers"]),
        *cards,
        topic_card(edition, edition.topics["your-gamechanger"]),
    ]


def unlock_rule_cards(edition: Edition) -> list[Card]:
    cards = [Card(rule, anchor("unlock", rule.key)) for rule in edition.unlock_rules.values()]
    return [topic_card(edition, edition.topics["keys"]), *cards] if cards else []


def mc_cards(edition: Edition) -> list[Card]:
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


def threat_cards(edition: Edition) -> list[Card]:
    cards = []
    for threat in edition.threat_types.values():
        kinds = headed("Kinds and impulses", [Line(kind, note=impulse) for kind, impulse in threat.kinds.items()])
        moves = headed("Moves", [Line(move) for move in threat.moves])
        cards.append(Card(threat, anchor("threat", threat.key), lines=kinds + moves))
    return cards
