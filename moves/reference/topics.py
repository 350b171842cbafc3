"""The cards for rules in prose: the ungiven future, gamechangers and the MC’s lists."""

from collections.abc import Sequence

from moves.reference.cards import EntryCard, ListItem, anchor, plain_items, under_heading
from moves.rules.schema import Edition
from moves.rules.schema.base import Entry
from moves.rules.schema.mc import McTopic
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


def topic_card(edition: Edition, key: str, items: Sequence[ListItem] = ()) -> EntryCard:
    return EntryCard(edition.topics[key], anchor("topic", key), items=items)


def _if_written(edition: Edition, key: str) -> list[EntryCard]:
    return [topic_card(edition, key)] if key in edition.topics else []


def future_cards(edition: Edition) -> list[EntryCard]:
    opening = Entry(
        name="Below the line",
        text=f"Once you have {edition.line} improvements, these open up beside those left in your playbook.",
        unconfirmed=edition.line_unconfirmed,
        ruling="Each is one box, taken once, unless the MC clears it.",
    )
    improvements = plain_items(improvement.text for improvement in edition.below_the_line)
    items_by_topic = {"custom-playbook": _stat_sets(edition)}
    topics = [topic_card(edition, key, items_by_topic.get(key, ())) for key in FUTURE_TOPICS if key in edition.topics]
    return [EntryCard(opening, "below-the-line", items=improvements), *topics] if improvements else topics


def _stat_sets(edition: Edition) -> list[ListItem]:
    standard, *outliers = plain_items(", ".join(map(signed, values)) for values in edition.stat_sets)
    return under_heading("The standard set of stats", [standard]) + under_heading("Outliers", outliers)


def gamechanger_cards(edition: Edition) -> list[EntryCard]:
    if not edition.gamechangers:
        return []
    cards = []
    for gamechanger in edition.gamechangers.values():
        groundwork = under_heading("The MC’s groundwork", plain_items(gamechanger.groundwork))
        cards.append(EntryCard(gamechanger, anchor("gamechanger", gamechanger.key), items=groundwork))
    return [*_if_written(edition, "gamechangers"), *cards, *_if_written(edition, "your-gamechanger")]


def unlock_rule_cards(edition: Edition) -> list[EntryCard]:
    if not edition.unlock_rules:
        return []
    cards = [EntryCard(rule, anchor("unlock", rule.key)) for rule in edition.unlock_rules.values()]
    return [*_if_written(edition, "keys"), *cards]


def mc_cards(edition: Edition) -> list[EntryCard]:
    guide = edition.mc
    scarcities = f"{listed(guide.scarcities).capitalize()}." if guide.scarcities else ""
    cards = [
        _mc_card("Agenda", items=plain_items(guide.agenda)),
        _mc_card("Principles", items=plain_items(guide.principles)),
        _mc_card("Your moves", items=plain_items(guide.moves)),
        _mc_card("Scarcities", text=scarcities),
        _mc_card("The first session", items=plain_items(guide.first_session)),
        _mc_card("Harm to an NPC", items=_harm_items(guide.npc_harm)),
        _mc_card("Harm to a gang", text=guide.cohesion, items=_harm_items(guide.gang_harm)),
        *map(_mc_topic_card, guide.topics),
    ]
    return [card for card in cards if card.entry.text or card.items]


def _mc_topic_card(topic: McTopic) -> EntryCard:
    rows = [ListItem(label, note=note) for label, note in topic.table.items()]
    return EntryCard(topic, anchor("mc", topic.name), items=plain_items(topic.points) + rows)


def _mc_card(name: str, *, text: str = "", items: Sequence[ListItem] = ()) -> EntryCard:
    return EntryCard(Entry(name=name, text=text), anchor("mc", name), items=items)


def _harm_items(outcomes: Sequence[str]) -> list[ListItem]:
    items = []
    for harm, outcome in enumerate(outcomes, 1):
        amount = f"{harm} harm or more" if harm == len(outcomes) else f"{harm} harm"
        items.append(ListItem(amount, note=outcome))
    return items


def threat_cards(edition: Edition) -> list[EntryCard]:
    cards = []
    for threat in edition.threat_types.values():
        kinds = [ListItem(kind, note=impulse) for kind, impulse in threat.kinds.items()]
        items = under_heading("Kinds and impulses", kinds) + under_heading("Moves", plain_items(threat.moves))
        cards.append(EntryCard(threat, anchor("threat", threat.key), items=items))
    return cards
