from collections.abc import Mapping

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.house_rules.events import HouseRulesChanged
from campaigns.house_rules.table_rules import printed_rules
from campaigns.models import Table
from moves.rules.rewording import passages
from moves.rules.schema import Move
from moves.rules.words import possessive


def flip_switch(change: Change, switch: str, on: bool) -> None:
    if on != change.table.is_on(switch):
        change.update(change.table, switches={**change.table.switches, switch: on})
        verb = "turns on" if on else "turns off"
        change.log(HouseRulesChanged(), change.seat.name, f"{verb} “{change.table.rules.switches[switch].name}”")


def _as_first_written(table: Table, key: str) -> Move:
    printed = printed_rules(table.edition, table.borrows_gamechangers).moves.get(key)
    return printed or Move.model_validate(table.homebrew[f"moves.{key}"])


def reword_move(change: Change, key: str, words: Mapping[str, str]) -> None:
    usual = _as_first_written(change.table, key)
    own = {path: words[path] for path, _, text in passages(usual) if words.get(path) and words[path] != text}
    if change.update(change.table, **whole_fields(change.table, {f"rewordings.{key}": own or None})):
        text = f"rewords {usual.name}" if own else f"restores {possessive(usual.name)} wording"
        change.log(HouseRulesChanged(), change.seat.name, text)
