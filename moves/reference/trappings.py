"""The cards for trappings."""

from moves.reference.cards import EntryCard, Fact, ListItem, anchor, move_links, plain_items, tag_facts, under_heading
from moves.reference.features import feature_note
from moves.reference.wording import picks_in_words, rating_in_words
from moves.rules.schema import Edition, Group, Trapping
from moves.rules.words import key_in_words

MOST_BARE_WORDS = 3


def trapping_card(edition: Edition, trapping: Trapping) -> EntryCard:
    items = [
        *under_heading("Comes with", move_links(edition, trapping.brings)),
        *(_group_item(edition, group) for group in trapping.groups),
        *under_heading("Yours to write", plain_items(trapping.blanks)),
    ]
    return EntryCard(trapping, anchor("trapping", trapping.key), _facts(edition, trapping), items)


def _facts(edition: Edition, trapping: Trapping) -> list[Fact]:
    facts = [Fact(rating_in_words(name, value)) for name, value in trapping.numbers.items()]
    for name, counter in trapping.counters.items():
        facts.append(Fact(f"{key_in_words(name)} {counter.start} of {counter.most}"))
    for name, words in trapping.words.items():
        if name == "tags":
            facts += tag_facts(edition, words)
        elif words:
            facts.append(Fact(f"{key_in_words(name)}: {', '.join(words)}"))
    return facts


def _group_item(edition: Edition, group: Group) -> ListItem:
    features = [ListItem(feature.text, note=feature_note(edition, feature)) for feature in group.features]
    if all(_is_bare(feature) for feature in features):
        # Bare words read better run together than one to a line.
        features = [ListItem(", ".join(feature.text for feature in features))]
    return ListItem(group.name, note=_how_many(group), children=features)


def _is_bare(feature: ListItem) -> bool:
    return not feature.note and "," not in feature.text and len(feature.text.split()) <= MOST_BARE_WORDS


def _how_many(group: Group) -> str:
    if group.count_from:
        return f"As many as your {key_in_words(group.count_from)}"
    if not group.count:
        return "Only by an improvement"
    return picks_in_words(group.count, group.least)
