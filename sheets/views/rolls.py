from django.http import Http404, HttpRequest

from campaigns.changes import Change
from campaigns.commands import cleaned, command
from moves.rules.schema import Move
from moves.rules.words import stat_name
from sheets import dice, queries
from sheets.actions.rolls import roll_move
from sheets.forms import DiceForm


@command
def roll(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = queries.editable(change.seat, character_id)
    rules = change.table.rules
    move = Move(name=stat_name(key), kind="stat", stat=key) if key in rules.stats else rules.moves.get(key)
    if move is None:
        raise Http404
    real = cleaned(DiceForm(request.POST))["dice"]
    roll_move(change, character, move, real or dice.throw(), real_dice=real is not None)
