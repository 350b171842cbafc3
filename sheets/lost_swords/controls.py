"""The buttons and menus on a Lost Sword's screen, which share one route. Each posts a `value`, an `on`, or both."""

from collections.abc import Callable

from django.http import QueryDict

from campaigns.commands.decorators import cleaned
from campaigns.events.changes import Change
from campaigns.forms import OptionKeyForm, SwitchForm, value_in
from campaigns.saving.values import require_unchanged
from sheets.characters import queries as character_queries
from sheets.lost_swords import actions
from sheets.models import LostSword

Control = Callable[[Change, LostSword, QueryDict], None]


def _key_in(posted: QueryDict) -> str:
    return str(cleaned(OptionKeyForm(posted))["value"])


def _is_on(posted: QueryDict) -> bool:
    return bool(cleaned(SwitchForm(posted))["on"])


def _choose_preset(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.choose_preset(change, lost_sword, _key_in(posted))


def _choose_configuration(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.choose_configuration(change, lost_sword, _key_in(posted))


def _fit_system(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.set_system_fitted(change, lost_sword, _key_in(posted), _is_on(posted))


def _finish(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.finish(change, lost_sword)


def _climb_in_or_out(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.set_in_cockpit(change, lost_sword, _is_on(posted))


def _change_pilot(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    pilot_id = _key_in(posted)
    require_unchanged(posted, lost_sword.pilot_id)
    pilot = character_queries.readable(change.seat, pilot_id) if pilot_id else None
    actions.change_pilot(change, lost_sword, pilot)


def _set_salvos(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.set_salvos(change, lost_sword, value_in(posted, "Salvos", 0, 99))


def _disable_system(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.set_system_disabled(change, lost_sword, _key_in(posted), _is_on(posted))


def _repair(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.repair(change, lost_sword, in_a_garage=_is_on(posted))


def _shut_down_or_start_up(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.set_shutdown(change, lost_sword, _is_on(posted))


def _refit(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.refit(change, lost_sword)


def _delete(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.delete(change, lost_sword)


def _reveal(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.reveal(change, lost_sword, _is_on(posted))


def _set_damage(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    require_unchanged(posted, lost_sword.damage)
    worst = len(lost_sword.rules.conditions) - 1
    actions.set_damage(change, lost_sword, value_in(posted, "Condition", 0, worst))


def _pick_shutdown(change: Change, lost_sword: LostSword, posted: QueryDict) -> None:
    actions.pick_shutdown(change, lost_sword, value_in(posted, "Option", 0, 9), _is_on(posted))


# Each by its name in the address.
FOR_THE_PILOT: dict[str, Control] = {
    "preset": _choose_preset,
    "configuration": _choose_configuration,
    "system": _fit_system,
    "finish": _finish,
    "cockpit": _climb_in_or_out,
    "pilot": _change_pilot,
    "salvos": _set_salvos,
    "disable": _disable_system,
    "repair": _repair,
    "shutdown": _shut_down_or_start_up,
}
FOR_THE_MC_ALONE: dict[str, Control] = {
    "refit": _refit,
    "delete": _delete,
    "reveal": _reveal,
    "damage": _set_damage,
    "shutdown-pick": _pick_shutdown,
}
BY_NAME = FOR_THE_PILOT | FOR_THE_MC_ALONE
