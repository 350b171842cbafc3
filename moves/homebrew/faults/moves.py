"""What can make no sense in a move's own fields, and in its choices."""

from moves.homebrew.faults.common import Faults, unknown_move_groups
from moves.homebrew.places import quoted
from moves.rules.schema import Edition, Move
from moves.rules.schema.moves import Choice, Result

RESULT_FIELDS = ("full", "partial", "miss", "advanced", "use")


def move_faults(move: Move, rules: Edition) -> Faults:
    # An edition with no groups lists the move as it does any other.
    if rules.move_groups:
        yield from unknown_move_groups("group", [move.group], rules)
    yield from _built_in_only_faults(move)
    yield from _roll_faults(move)
    yield from _target_faults(move)
    yield from _timing_faults(move)
    for name in RESULT_FIELDS:
        if result := getattr(move, name):
            yield from _result_faults(move, name, result)


def _built_in_only_faults(move: Move) -> Faults:
    if move.kind == "cockpit":
        yield ("kind",), "“cockpit” belongs to the built-in moves of a Lost Sword."
    if move.stat in ("agile", "menacing"):
        yield ("stat",), f"only the built-in moves of a Lost Sword can roll {quoted(move.stat)}."
    if move.handler == "war":
        yield ("handler",), "“war” belongs to the built-in Wage war, and no other move can use it."
    if move.handler == "lifestyle":
        yield ("handler",), "“lifestyle” belongs to the built-in Lifestyle, and no other move can use it."


def _roll_faults(move: Move) -> Faults:
    if (move.handler or move.stat == "fortune") and not move.trappings:
        yield ("trappings",), "this must say which kinds of trapping the move works on."
    if move.follows != "harm" and move.stat != "harm":
        yield ("stat",), "a move that follows a type of harm must roll “harm”."
    if move.stat == "spent" and not move.spends:
        yield ("spends",), "a move that rolls what was spent must say whether that is barter or stock."
    if move.spends and move.stat != "spent":
        yield ("stat",), "a move that spends must roll “spent”."


def _target_faults(move: Move) -> Faults:
    if move.steps_in and not (move.stat and move.target and move.button.strip()):
        yield ("steps_in",), "a move that steps in needs a “stat”, a “target” and the word for its “button”."
    if move.target == "npc" and (move.stat == "hx" or move.steps_in or move.patient):
        yield ("target",), "a move that rolls Hx, steps in or has a “patient” can’t be only for an NPC."
    if move.stat == "hx" and not move.target:
        yield ("target",), "a move that rolls Hx needs a target, “optional” or “required”."
    if move.patient and move.patient[0] > move.patient[1]:
        yield ("patient",), "the fewest segments come first, then the most."


def _timing_faults(move: Move) -> Faults:
    if move.once == "target" and not move.target:
        yield ("once",), "a move that is made once on each target needs a “target”."
    if move.once == "session" and move.names_its_ongoing:
        yield ("once",), "this move comes up again for each answer, so it can’t be once a session."
    if move.recurs and move.session != "start":
        yield ("recurs",), "only a move for the start of a session can recur."


def _result_faults(move: Move, name: str, result: Result) -> Faults:
    for index, choice in enumerate(result.choices):
        for path, cause in (*_waiting_faults(move, result, choice), *_list_faults(move, choice)):
            yield (name, "choices", index, *path), cause


def _waiting_faults(move: Move, result: Result, choice: Choice) -> Faults:
    if not choice.after:
        return
    if choice.after not in _marks_beside(move, result, choice):
        yield ("after",), f"no other choice in this result has an option marked {quoted(choice.after)}."
    if not _can_open(move, result, choice):
        yield ("after",), "this waits for a choice that is itself waiting, so neither would open."


def _list_faults(move: Move, choice: Choice) -> Faults:
    if choice.adds and move.target in (None, "npc") and move.vehicles != "both":
        yield ("adds",), "these come from a target’s sheet, so the move needs a “target” that has one."

    offered = len(move.lists.get(choice.of, ()))
    # A handler fills its own lists, and hold can be spent with no list.
    may_be_empty = move.handler or choice.adds or choice.how in ("hold", "hold_questions")
    needs_enough_options = choice.how == "pick" and not choice.repeats and not choice.optional
    if not offered and not may_be_empty:
        yield (), f"the list {quoted(choice.of)} has nothing in it to choose."
    elif needs_enough_options and 0 < offered < choice.count:
        yield (), f"this picks {choice.count} from a list of only {offered}."


def _marks_beside(move: Move, result: Result, choice: Choice) -> set[str]:
    others = [other for other in result.choices if other is not choice]
    return {option.mark for other in others for option in move.lists.get(other.of, ())}


def _can_open(move: Move, result: Result, choice: Choice) -> bool:
    # An empty mark stands for the choices that wait for nothing.
    marks = {""}
    for _ in result.choices:
        opened = [each for each in result.choices if each.after in marks]
        marks |= {option.mark for each in opened for option in move.lists.get(each.of, ())}
    return choice.after in marks
