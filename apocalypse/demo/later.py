"""The sample's gamechanger, and for the late sample, what comes after the fifth improvement."""

from apocalypse.demo.scenes import improve, play_beats
from apocalypse.demo.stage import Stage
from campaigns.events.changes import Change
from campaigns.gamechangers import ballots, groundwork
from campaigns.models import Question
from campaigns.world import actions as world_actions
from moves.rules.schema.samples import LateGame, SampleSword
from sheets.characters import actions as character_actions
from sheets.creation import actions as creation_actions
from sheets.drafts import actions as draft_actions
from sheets.drafts.registry import editor_of
from sheets.lost_swords import actions as lost_sword_actions
from sheets.models import Draft, LostSword


def open_the_ballots(stage: Stage) -> None:
    if not stage.sample.ballots:
        return
    stage.act("MC", ballots.open_ballots, list(Question))
    for ballot in stage.sample.ballots:
        stage.act(ballot.who, ballots.vote, Question.CHOICE, ballot.gamechanger)
        stage.act(ballot.who, ballots.vote, Question.RULE, ballot.rule)
        if ballot.comment:
            stage.act(ballot.who, ballots.comment, Question.CHOICE, ballot.comment)


def _reach_the_line(stage: Stage, name: str) -> None:
    while stage[name].improvements_to_the_line:
        improve(stage, name)


def _fill(change: Change, draft: Draft, values: dict[str, str]) -> None:
    for key, value in values.items():
        editor = editor_of(change.table.drafts.get(id=draft.id))
        draft_actions.set_field(change, editor, editor.fields[key], value)


def _seat_the_newcomer(stage: Stage, late: LateGame) -> None:
    name = late.newcomer["name"]
    stage.seat("Noor", name)
    character = stage.act(name, character_actions.make_character)
    draft = stage.act(name, draft_actions.open_for, character, "custom_playbook")
    stage.act(name, _fill, draft, late.newcomer)
    stage.act("MC", _fill, draft, late.newcomer_by_mc)
    stage.act("MC", lambda change: draft_actions.confirm(change, editor_of(change.table.drafts.get(id=draft.id))))
    stage.on_sheet(name, creation_actions.finish)


def _build(stage: Stage, who: str, lost_sword: LostSword, design: SampleSword) -> None:
    presets = list(lost_sword.rules.presets)
    stage.act(who, lost_sword_actions.rename, lost_sword, design.name)
    stage.act(who, lost_sword_actions.choose_preset, lost_sword, presets[len(design.name) % len(presets)])
    stage.act(who, lost_sword_actions.choose_configuration, lost_sword, design.configuration)
    for word in design.systems:
        system = next(key for key, each in lost_sword.rules.systems.items() if word in each.name.lower())
        stage.act(who, lost_sword_actions.set_system_fitted, lost_sword, system)
    stage.act(who, lost_sword_actions.finish, lost_sword)


def play_on(stage: Stage, late: LateGame) -> None:
    stage.act("MC", ballots.decide, Question.CHOICE, late.gamechanger)
    stage.act("MC", ballots.decide, Question.RULE, late.rule)
    capsules = [
        stage.act("MC", groundwork.place_capsule, name)
        for name in ("Under the east pump", "In the dry dock", "Beneath the cistern")
    ]
    for capsule in capsules[:2]:
        stage.act("MC", world_actions.reveal, capsule)
    for name in late.key_turners:
        _reach_the_line(stage, name)
        improve(stage, name, late.key_box)
    play_beats(stage, late.after_keys)
    _seat_the_newcomer(stage, late)
    pilot = late.key_turners[-1]
    _build(stage, pilot, stage.on_sheet(pilot, lost_sword_actions.open_capsule, capsules[0]), late.sword)
    _build(stage, "MC", stage.act("MC", lost_sword_actions.make_enemy), late.enemy_sword)


def take_the_field(stage: Stage, late: LateGame) -> None:
    play_beats(stage, late.tonight)
    pilot = late.key_turners[-1]
    sword = stage.table.lost_swords.get(name=late.sword.name)
    stage.act(pilot, lost_sword_actions.set_in_cockpit, sword, True)
    stage.roll(pilot, sword.rules.moves[0], (6, 3))
