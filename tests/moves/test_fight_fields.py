"""The fields that battle moves use, in a table's own moves."""

import pytest

from moves.homebrew import check
from moves.rulebook import edition
from moves.rules.errors import Refused
from moves.rules.schema import Move

RULES = edition("second-edition")


def aid(**fields):
    return {"full": {"text": "Aid.", "effects": [{"kind": "aid", **fields}]}}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"deals_on": "any"}, "only a move with a “fight”"),
        ({"fight": "attack", "deals_on": "pick"}, "the mark “harm”"),
        ({"fight": "attack", "rounds": True}, "has rounds"),
        ({"lists": {"round-roller": ["Stop"]}}, "keeps this name"),
        ({"stat": None, "no_roll_if": "It is easy"}, "no roll to leave out"),
        ({"variants": [{"name": "Other", "option": "Away"}]}, "needs that list"),
        ({"variants": [{"name": "Brawl", "option": "Away"}], "lists": {"options": ["In"]}}, "a name of its own"),
        ({"counts_as": "dance"}, "no move called"),
        ({"points_to": "batle"}, "no group of moves"),
        ({"lists": {"options": [{"text": "Tell ___", "ally": "any"}]}}, "words to fill in"),
        ({"standing": [{"kind": "battle_size", "size": 4}]}, "from 1 to 3"),
        (aid(), "exactly one"),
        (aid(picks=1, harm=1), "exactly one"),
        (aid(picks=1, group="dancing"), "no group of moves"),
        ({"follows": "psi"}, "must roll “harm”"),
    ],
)
def test_what_makes_no_sense_is_refused(fields, cause):
    move = Move.model_validate({"key": "own-brawl", "name": "Brawl", "stat": "hard", **fields})
    with pytest.raises(Refused, match=cause):
        check(move, RULES)
