"""The sample's characters, each taken through creation."""

from collections.abc import Collection, Sequence

from campaigns.events.changes import Change
from moves.rules.schema import Edition
from moves.rules.schema.samples import SALT_FLATS_CAST, SampleCharacter
from sheets.characters import actions as character_actions
from sheets.creation import actions as creation_actions
from sheets.creation import steps as creation_steps
from sheets.decisions import actions as decision_actions
from sheets.models import Character, Decision, Trapping
from sheets.trappings import actions as trapping_actions
from sheets.trappings.editable import blanks


def cast_for(rules: Edition) -> Sequence[SampleCharacter]:
    if rules.sample.cast:
        return rules.sample.cast
    pairs = zip(SALT_FLATS_CAST, rules.playbooks, strict=False)
    return [SampleCharacter(name=name, playbook=playbook) for name, playbook in pairs]


def make_picks(change: Change, character: Character, prefers: Collection[str] = ()) -> None:
    """Settles every open decision and trapping, with the preferred options or else the first."""
    while decision := _next_open_decision(character):
        character.refresh_from_db()
        decision_actions.decide(change, character, decision, _best_option(decision, prefers))
    for trapping in character.trappings.all():
        _pick_features(change, character, trapping, prefers)
    character.refresh_from_db()
    if any(creation_steps.still_needed(character, step) for step in ("trappings", "gear", "moves")):
        make_picks(change, character, prefers)


def _next_open_decision(character: Character) -> Decision | None:
    decisions = character.decisions.exclude(step="playbook")
    return next((decision for decision in decisions if not decision.is_made), None)


def _best_option(decision: Decision, prefers: Collection[str]) -> int:
    free = [index for index in range(len(decision.options)) if index not in decision.picked]
    preferred = [index for index in free if decision.options[index].text in prefers]
    return (preferred or free)[0]


def _pick_features(change: Change, character: Character, trapping: Trapping, prefers: Collection[str]) -> None:
    for group in trapping.plan.groups:
        preferred_first = sorted(enumerate(group.features), key=lambda listed: listed[1].text not in prefers)
        for index, feature in preferred_first:
            character.refresh_from_db()
            built = trapping.built
            if built.used(group) > built.most(group):
                trapping_actions.pick_feature(change, character, trapping, group.key, index, on=False)
            elif built.used(group) + feature.slots <= built.least(group) and not built.rivals(group, index):
                trapping_actions.pick_feature(change, character, trapping, group.key, index)


def create_as_far_as_hx(change: Change, sample: SampleCharacter) -> Character:
    character = character_actions.make_character(change, sample.name)
    playbook = change.table.rules.playbooks[sample.playbook]
    creation_actions.choose_playbook(change, character, playbook)
    for field in ("pronouns", "look", "outlook"):
        character_actions.write(change, character, field, getattr(sample, field))
    if playbook.stat_lines:
        creation_actions.choose_stat_line(change, character, 0)
    make_picks(change, character, sample.prefers)
    _write_on_trappings(change, character, sample)
    creation_actions.go_to(change, character, "hx")
    return character


def _write_on_trappings(change: Change, character: Character, sample: SampleCharacter) -> None:
    for trapping in character.trappings.all():
        written = sample.trappings.get(trapping.plan.key)
        if written is None:
            continue
        texts = {f"blanks.{key}": text for key, text in zip(blanks(trapping), written.answers, strict=False)}
        texts["name"] = written.name
        for path, text in texts.items():
            character_actions.write_on(change, character, trapping, path, trapping.title, text)
