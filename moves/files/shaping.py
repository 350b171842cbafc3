"""Fits what was typed to the schema, by following the schema's own types, so that a new field needs nothing here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import ValidationError

from moves.files import values
from moves.files.layout import private_fields
from moves.files.places import Place, folded, quoted, suggestion
from moves.files.values import shown
from moves.rules.schema import Feature, Improvement, Option, Result
from moves.rules.schema.base import Content
from moves.rules.words import listed

Model = TypeVar("Model", bound=Content)

DEEPEST = 24
# These may be written as their text alone.
TEXT_ALONE = (Option, Feature, Result, Improvement)
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
HINTS: dict[type[Content], dict[str, Any]] = {}


def table(value: Any, place: Place) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise place.refuse(f"this must be a table of names and values, not {shown(value)}.")
    return value


def fields(value: Any, known: Collection[str], place: Place) -> dict[str, Any]:
    """The table, with each field under its proper name."""
    proper, found = {folded(name): name for name in known}, {}
    for typed, inner in table(value, place).items():
        if (name := proper.get(folded(typed))) is None:
            advice = suggestion(typed, known) or f" It can have {listed(known)}."
            raise place.refuse(f"there is no field called {quoted(typed)}.{advice}")
        if name in found:
            raise place.refuse(f"{quoted(name)} is given twice.")
        found[name] = inner
    return found


def _word(value: Any, words: Sequence[str], place: Place, *, or_number: bool = False) -> str:
    typed = folded(value).replace("ψ", "psi") if isinstance(value, str) else ""
    for word in words:
        if folded(word) == typed:
            return word
    allowed = listed([*words, *(["a number"] if or_number else [])], "or")
    raise place.refuse(f"this can’t be {shown(value)}.{suggestion(typed, words) or f' It can be {allowed}.'}")


@dataclass(frozen=True)
class Shaper:
    stats: Sequence[str]
    # Why a stat line of bare numbers can't be trusted, if it can't.
    unordered: str

    def content(self, model: type[Model], value: Any, place: Place) -> Model:
        if len(place.path) > DEEPEST:
            raise Place(place.owner, place.path[:2]).refuse("this is nested too deeply.")
        if isinstance(value, str) and model in TEXT_ALONE:
            value = {"text": value}
        if model not in HINTS:
            HINTS[model] = get_type_hints(model)
        given = fields(value, [name for name in model.model_fields if name not in private_fields(model)], place)
        for name, field in model.model_fields.items():
            if field.is_required() and name not in given:
                raise place.refuse(f"{quoted(name)} is missing.")
        shaped = {name: self._value(HINTS[model][name], inner, place.at(name)) for name, inner in given.items()}
        try:
            return model.model_validate(shaped)
        except ValidationError as error:
            first = error.errors()[0]
            raise place.at(*first["loc"]).refuse(f"{first['msg'].removeprefix('Value error, ')}.") from None

    def _value(self, hint: Any, value: Any, place: Place) -> Any:
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._value(inner[0], value, place)
        if origin in (Union, UnionType):
            return self._either([each for each in inner if each is not NoneType], value, place)
        if origin is Literal:
            return _word(value, inner, place)
        if origin is tuple:
            return self._list(inner, value, place)
        if origin is dict:
            return {name: self._value(inner[1], each, place.at(name)) for name, each in table(value, place).items()}
        if hint is int:
            return values.number(value, place)
        if hint is bool:
            if not isinstance(truth := TRUTHS.get(folded(value)) if isinstance(value, str) else value, bool):
                raise place.refuse(f"this must be true or false, not {shown(value)}.")
            return truth
        if hint is str:
            if not isinstance(value, str):
                raise place.refuse(f"this must be text in quotes, not {shown(value)}.")
            return value.replace("\r\n", "\n").strip()
        return self.content(hint, value, place)

    def _either(self, hints: Sequence[Any], value: Any, place: Place) -> Any:
        if len(hints) == 1:
            return self._value(hints[0], value, place)
        if words := [word for hint in hints if get_origin(hint) is Literal for word in get_args(hint)]:
            number = values.whole_number(value) if int in hints else None
            return _word(value, words, place, or_number=int in hints) if number is None else number
        models = {get_args(hint.model_fields["kind"].annotation)[0]: hint for hint in hints}
        kinds = [each for name, each in table(value, place).items() if folded(name) == "kind"]
        if not kinds:
            raise place.refuse(f"“kind” is missing. It can be {listed(models, 'or')}.")
        return self.content(models[_word(kinds[0], list(models), place.at("kind"))], value, place)

    def _list(self, hints: Sequence[Any], value: Any, place: Place) -> list[Any]:
        if len(hints) == 5:
            if place.path[0] == "stat_lines":
                return values.stat_line(value, place, self.stats, self.unordered)
            return values.five_numbers(value, place)
        if not isinstance(value, list):
            raise place.refuse(f"this must be a list in [square brackets], not {shown(value)}.")
        if hints[-1] is not Ellipsis and len(value) != len(hints):
            raise place.refuse(f"this needs {len(hints)} values, and has {len(value)}.")
        return [self._value(hints[0], each, place.at(index)) for index, each in enumerate(value)]
