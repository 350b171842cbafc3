"""Any number can be set by hand."""

from django.http import Http404, HttpRequest

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm, value_in
from campaigns.saving.values import require_unchanged
from moves.rules.experience import MARKS_FOR_XP
from moves.rules.harm import MIDNIGHT
from moves.rules.words import stat_name
from sheets.bounds import MOST_IMPROVEMENTS_OWED, RATING_BOUNDS, STAT_BOUNDS
from sheets.characters import actions, queries
from sheets.characters.forms import OwedForm
from sheets.harm import actions as harm_actions
from sheets.improvements import experience
from sheets.models import Character


def _editable_with_stat(change: Change, character_id: str, stat: str) -> Character:
    if stat not in change.table.rules.stats:
        raise Http404
    return queries.editable(change.seat, character_id)


@command
def set_number(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    character = queries.editable(change.seat, character_id)

    def value(label: str, least: int, most: int) -> int:
        return value_in(request.POST, label, least, most)

    if name in character.stats:
        require_unchanged(request.POST, character.stats[name])
        actions.set_stat(change, character, name, value(stat_name(name), *STAT_BOUNDS))
    elif name in RATING_BOUNDS:
        require_unchanged(request.POST, character.sheet.rating(name))
        actions.set_rating(change, character, name, value(stat_name(name), *RATING_BOUNDS[name]))
    elif name == "harm":
        harm_actions.set_harm(change, character, value("Harm", 0, MIDNIGHT))
    elif name == "xp":
        xp = value("XP", 0, character.improvement_cost)
        experience.set_xp(change, character, xp, **cleaned(OwedForm(request.POST)))
    elif name == "owed":
        require_unchanged(request.POST, character.improvements_owed)
        experience.set_improvements_owed(change, character, value("Improvements waiting", 0, MOST_IMPROVEMENTS_OWED))
    else:
        raise Http404


@command
def set_marks(request: HttpRequest, change: Change, character_id: str, stat: str) -> None:
    character = _editable_with_stat(change, character_id, stat)
    require_unchanged(request.POST, character.marks.get(stat, 0))
    count = value_in(request.POST, "Marks", 0, MARKS_FOR_XP - 1)
    experience.set_marks(change, character, stat, count)


@command
def highlight(request: HttpRequest, change: Change, character_id: str, stat: str) -> None:
    character = _editable_with_stat(change, character_id, stat)
    experience.set_highlight(change, character, stat, **cleaned(SwitchForm(request.POST)))
