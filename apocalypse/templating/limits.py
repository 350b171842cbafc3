"""What templates know as `limits`, so that a field and the form that reads it take a limit from one constant."""

from apocalypse.fights.harm_form.sides import MOST_SCENERY_ARMOR, MOST_SCENERY_MASSIVE
from apocalypse.fights.impacts import MOST_ADDED, MOST_MASSIVE
from campaigns.forms import MESSAGE_LENGTH
from campaigns.messages.forms import POST_LENGTH
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from campaigns.sessions.forms import EARLIEST_DATE
from campaigns.sessions.models import SESSION_TITLE_LENGTH
from sheets.bounds import (
    HIGHEST_ON_GEAR,
    MOST_BONUS,
    MOST_HARM,
    MOST_HOLD,
    MOST_IMPROVEMENTS_OWED,
    MOST_ON_A_TRAPPING,
    RATING_BOUNDS,
    STAT_BOUNDS,
)
from sheets.rolls.actions.lines import LONGEST_LINE
from sheets.rolls.forms import ANSWER_LENGTH, BONUS_LABEL_LENGTH, HOW_LENGTH
from sheets.trappings.editable import LONGEST_ANSWER
from sheets.trappings.supplies import MOST_OF_A_SUPPLY

__all__ = [
    "ANSWER_LENGTH",
    "BONUS_LABEL_LENGTH",
    "EARLIEST_DATE",
    "HIGHEST_ON_GEAR",
    "HOW_LENGTH",
    "LINE_LENGTH",
    "LONGEST_ANSWER",
    "LONGEST_LINE",
    "MESSAGE_LENGTH",
    "MOST_ADDED",
    "MOST_BONUS",
    "MOST_HARM",
    "MOST_HOLD",
    "MOST_IMPROVEMENTS_OWED",
    "MOST_MASSIVE",
    "MOST_OF_A_SUPPLY",
    "MOST_ON_A_TRAPPING",
    "MOST_SCENERY_ARMOR",
    "MOST_SCENERY_MASSIVE",
    "NAME_LENGTH",
    "POST_LENGTH",
    "RATING_BOUNDS",
    "SESSION_TITLE_LENGTH",
    "STAT_BOUNDS",
]
