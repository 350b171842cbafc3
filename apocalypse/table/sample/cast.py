"""The sample's characters, each taken through the creation walk."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.changes import Change
from sheets import walk
from sheets.actions import characters, creation, decisions, trappings
from sheets.models import Character


@dataclass(frozen=True)
class Part:
    player: str
    name: str
    pronouns: str
    look: str
    outlook: str
    playbooks: dict[str, str]
    prefers: Collection[str] = ()


CAST = (
    Part(
        "Ines",
        "Vesper",
        "she/her",
        "soft voice, scorched coat",
        "Somebody has to stand at the gate.",
        {"burned-over": "volatile", "first-edition": "gunlugger"},
        {"Dangerous presence", "Visions of death", "Revolver", "Machete", "Sniper rifle", "Bloodcrazed"},
    ),
    Part(
        "Jo",
        "Marrow",
        "she/her",
        "steady hands, tired eyes",
        "Everyone gets patched. Questions after.",
        {"burned-over": "angel", "first-edition": "angel"},
        {"Healing touch", "Sixth sense"},
    ),
    Part(
        "Remy",
        "Tin Psalm",
        "they/them",
        "salt-white robes, bare feet",
        "The sea is coming back for us.",
        {"burned-over": "hocus", "first-edition": "hocus"},
        {"Frenzy"},
    ),
    Part(
        "Sam",
        "Okra",
        "he/him",
        "goggles, pockets full of wire",
        "It all worked once. It can again.",
        {"burned-over": "gearcutter", "first-edition": "savvyhead"},
        {"Things speak", "Bonefeel"},
    ),
)


def make_picks(change: Change, character: Character, prefers: Collection[str] = ()) -> None:
    """Settles every open decision and trapping, with the preferred options or else the first."""
    while decision := next((each for each in character.decisions.exclude(step="playbook") if not each.is_made), None):
        free = [index for index in range(len(decision.options)) if index not in decision.picked]
        decisions.decide(
            change, character.fresh(), decision, min(free, key=lambda i: decision.options[i].text not in prefers)
        )
    for trapping in character.trappings.all():
        for group in trapping.plan.groups:
            for index, feature in enumerate(group.features):
                if trapping.built.used(group) > trapping.built.most(group):
                    trappings.pick_feature(change, character.fresh(), trapping, group.key, index, on=False)
                elif trapping.built.used(group) + feature.slots <= trapping.built.least(group):
                    trappings.pick_feature(change, character.fresh(), trapping, group.key, index)
    if any(walk.still_needed(character.fresh(), step) for step in ("trappings", "gear", "moves")):
        make_picks(change, character, prefers)


def walk_to_hx(change: Change, part: Part) -> Character:
    character = characters.make_character(change, part.name)
    playbook = change.table.rules.playbooks[part.playbooks[change.table.edition]]
    creation.choose_playbook(change, character, playbook)
    character = character.fresh()
    for field in ("pronouns", "look", "outlook"):
        characters.write(change, character, field, getattr(part, field))
    creation.choose_stat_line(change, character, 0)
    make_picks(change, character, part.prefers)
    creation.go_to(change, character.fresh(), "hx")
    return character.fresh()
