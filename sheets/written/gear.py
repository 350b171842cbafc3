"""One piece of written gear as a row."""

from typing import Any, get_args

from campaigns.events.changes import Change
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.rules.schema import Gear
from moves.rules.schema.base import HarmType
from moves.rules.words import possessive
from sheets.gear.actions import equip
from sheets.models import Character
from sheets.written.leftovers import Leftovers
from sheets.written.sheet import WrittenGear


def enter_gear(
    change: Change, character: Character, written: WrittenGear, printed: Gear, leftovers: Leftovers, *, original: bool
) -> None:
    """`printed` is what the rulebook says of it."""
    fields = _differences(written, printed, leftovers)
    # The player's words come second, so that they move to the notes if whatever gave the gear is dropped.
    words = {"name": fields.pop("name"), "text": fields.pop("text")}
    item = equip(change, character, printed.model_copy(update=fields), written.count, original=original)
    change.update(item, stowed=written.stowed, **words)


def _differences(written: WrittenGear, printed: Gear, leftovers: Leftovers) -> dict[str, Any]:
    name = leftovers.line("Gear", written.name, NAME_LENGTH) or printed.name
    fields: dict[str, Any] = {
        "name": name,
        "text": "\n".join(filter(None, [printed.text, written.text.strip()])),
        "counter": leftovers.line(f"{name} counts", written.counter, NAME_LENGTH) or printed.counter,
    }
    # A count shows only beside a name for what is counted.
    if written.count is not None and not fields["counter"]:
        fields["counter"] = "left" if printed.harm is None and written.harm is None else "ammo"
    if written.harm is not None:
        fields["harm"] = written.harm
    if written.armor is not None:
        fields["armor"] = written.armor
    if written.harm_type and leftovers.known(f"{name} deals", [written.harm_type], get_args(HarmType)):
        fields["harm_type"] = written.harm_type
        fields.setdefault("harm", printed.harm or 0)
    if leftovers.line(f"{possessive(name)} tags", ", ".join(written.tags), LINE_LENGTH):
        fields["tags"] = written.tags
    return fields
