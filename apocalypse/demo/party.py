"""The sample's characters: what they have been through together, and what they have written down."""

from apocalypse.demo.cast import cast_for, create_as_far_as_hx
from apocalypse.demo.stage import Stage
from sheets.characters import actions as character_actions
from sheets.creation import actions as creation_actions
from sheets.hx import actions as hx_actions

HISTORY = {
    ("Vesper", "Marrow"): (2, "She dug a slug out of me and never asked whose."),
    ("Vesper", "Tin Psalm"): (-1, "I can’t tell what they believe."),
    ("Vesper", "Okra"): (3, "We held the east pump for two nights."),
    ("Marrow", "Vesper"): (3, "My best customer."),
    ("Okra", "Vesper"): (2, "Trouble follows her in."),
    ("Tin Psalm", "Okra"): (2, "He hears it too."),
}


def make_characters(stage: Stage) -> None:
    cast = cast_for(stage.table.rules)
    for sample in cast:
        stage.seat(sample.player or sample.name, sample.name)
        stage.act(sample.name, create_as_far_as_hx, sample)
    if stage.sample.salt_flats:
        _write_history(stage)
    for sample in cast:
        stage.on_sheet(sample.name, creation_actions.finish)


def _write_history(stage: Stage) -> None:
    for (name, other), (value, note) in HISTORY.items():
        stage.on_sheet(name, hx_actions.set_hx, stage[other].id, value)
        stage.on_sheet(name, character_actions.write_on, stage[name], f"hx_notes.{stage[other].id}", "Hx", note)


def write_vespers_notes(stage: Stage) -> None:
    notes = "Gravel owes us two drums of clean water.\nThe east pump is the one that matters."
    stage.on_sheet("Vesper", character_actions.write, "notes", notes)
    stage.on_sheet("Vesper", character_actions.write_privately, "I left the gate open that night.")
