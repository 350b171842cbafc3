"""The sample's gamechanger, and for the late sample, what comes after the fifth improvement."""

from apocalypse.table.sample.cast import make_picks
from apocalypse.table.sample.stage import Stage
from campaigns.actions import ballots, groundwork, prep
from campaigns.changes import Change
from sheets.actions import characters, creation, drafts, experience, improvements, machines
from sheets.drafts import editor_of
from sheets.models import Draft, Machine

SWORDS = "the-lost-swords"
VOTES = {
    "Marrow": ("new-horizons", "two-keys"),
    "Tin Psalm": ("the-forced-door", "last-key"),
    "Okra": (SWORDS, "two-keys"),
}
FERRYMAN = {
    "name": "Hob",
    "pronouns": "he/him",
    "look": "long pole, longer memory",
    "playbook-name": "Ferryman",
    "scavenge": "I take a toll from all who cross the flats.",
    "first-move": "weather-eye",
    "second-move": "reputation",
    "goal-now": "Get the convoy across before the storm.",
}


def open_the_ballots(stage: Stage) -> None:
    stage.act("MC", ballots.open_ballots, list(ballots.QUESTIONS))
    for name, votes in VOTES.items():
        for question, key in zip(ballots.QUESTIONS, votes, strict=True):
            stage.act(name, ballots.vote, question, key)
    stage.act("Okra", ballots.comment, "choice", "I have been staring at that black glass for three sessions.")


def _improve(stage: Stage, name: str, key: str) -> None:
    stage.on_sheet(name, experience.set_xp, stage[name].improvement_cost)
    stage.on_sheet(name, improvements.improve, key)
    stage.on_sheet(name, make_picks)


def _reach_the_line(stage: Stage, name: str) -> None:
    while stage[name].improvements_to_the_line:
        character = stage[name]
        open_boxes = [
            (key, box) for key, box in improvements.boxes(character).items() if key not in character.improvements
        ]
        below_cap = [key for key, box in open_boxes if character.stats.get(getattr(box.effects[0], "stat", ""), 0) < 3]
        _improve(stage, name, below_cap[0])


def _fill(change: Change, draft: Draft, values: dict[str, str]) -> None:
    for key, value in values.items():
        editor = editor_of(change.table.drafts.get(id=draft.id))
        drafts.set_field(change, editor, editor.fields[key], value)


def _build_the_ferryman(stage: Stage) -> None:
    stage.seat("Noor", "Hob")
    draft = stage.act("Hob", drafts.open_for, stage.act("Hob", characters.make_character), "custom_playbook")
    stage.act("Hob", _fill, draft, FERRYMAN)
    stage.act("MC", _fill, draft, {"barter": "1"})
    stage.act("MC", lambda change: drafts.confirm(change, editor_of(change.table.drafts.get(id=draft.id))))
    stage.on_sheet("Hob", creation.finish)


def _build(stage: Stage, who: str, machine: Machine, name: str, configuration: str, *kinds: str) -> None:
    """Fits the first system whose name has each of the words."""
    stage.act(who, machines.rename, machine, name)
    stage.act(who, machines.choose_preset, machine, list(machine.swords.presets)[len(name) % 5])
    stage.act(who, machines.choose_configuration, machine, configuration)
    for word in kinds:
        stage.act(
            who,
            machines.fit,
            machine,
            next(key for key, each in machine.swords.systems.items() if word in each.name.lower()),
        )
    stage.act(who, machines.finish, machine)


def play_on(stage: Stage) -> None:
    open_the_ballots(stage)
    stage.act("MC", ballots.decide, "choice", SWORDS)
    stage.act("MC", ballots.decide, "rule", "two-keys")
    capsules = [
        stage.act("MC", groundwork.place_capsule, name)
        for name in ("Under the east pump", "In the dry dock", "Beneath the cistern")
    ]
    for capsule in capsules[:2]:
        stage.act("MC", prep.reveal, capsule)
    for name in ("Vesper", "Okra"):
        _reach_the_line(stage, name)
        _improve(stage, name, "future-gamechanger")
    _improve(stage, "Vesper", "future-advanced")
    _build_the_ferryman(stage)
    sword = stage.on_sheet("Okra", machines.open_capsule, capsules[0])
    _build(stage, "Okra", sword, "Low Tide", "bishop", "surveillance", "jumpjets", "energy", "missile")
    enemy = stage.act("MC", machines.make_enemy)
    _build(stage, "MC", enemy, "The Tollkeeper", "castle", "heavy armor", "pinpoint", "cannons", "reactor")


def take_the_field(stage: Stage) -> None:
    stage.roll("Vesper", "draw-a-line", (4, 5), how="Gravel keeps his riders off the east pump")
    stage.act("Okra", machines.board, stage.table.machines.get(name="Low Tide"), True)
    stage.roll("Okra", stage.table.machines.get(name="Low Tide").swords.moves[0], (6, 3))
