"""Respells what a person typed as the schema spells it, and has pydantic validate the result.

It follows the schema's own types, so a new field needs nothing here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import ValidationError

from moves.homebrew import stat_lines, values
from moves.homebrew.layout import private_fields
from moves.homebrew.limits import check_depth
from moves.homebrew.places import Fault, Place, folded, quoted
from moves.rules.schema import Feature, Improvement, Option, Result
from moves.rules.schema.base import Content
from moves.rules.schema.stats import Stat, StatNumbers, fixed_words
from moves.rules.words import listed

Model = TypeVar("Model", bound=Content)

# These may be written as their text alone.
TEXT_ALONE = (Option, Feature, Result, Improvement)
# What a value must be, by the type of pydantic's error.
EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "a table of names and values",
    "int_type": "a whole number, such as 2 or -1",
    "string_type": "text in quotes",
    "tuple_type": "a list in [square brackets]",
}


@dataclass(frozen=True)
class ContentReader:
    stats: Sequence[str]
    # Why a stat line of bare numbers can't be trusted, if it can't.
    order_problem: str

    def read(self, model: type[Model], value: Any, place: Place) -> Model:
        check_depth(place)
        if isinstance(value, str) and model in TEXT_ALONE:
            value = {"text": value}
        field_types = types_of_fields(model)
        fields = values.read_fields(value, field_types, place)
        respelt = {name: self._respell(field_types[name], typed, place.at(name)) for name, typed in fields.items()}
        try:
            # Strict, or `true` would pass for 1.
            return model.model_validate(respelt, strict=True)
        except ValidationError as error:
            raise _explain(error, place) from None

    def _respell(self, field_type: Any, value: Any, place: Place) -> Any:
        """A value of the wrong type is left as it is, for pydantic to refuse."""
        if field_type is int:
            return values.as_number(value)
        if field_type is bool:
            return values.as_switch(value)
        if field_type is str:
            return values.as_text(value)
        if field_type == StatNumbers:
            return self._stat_numbers(value, place)
        if field_type == Stat:
            return self._stat(value, [], place)

        origin, arguments = get_origin(field_type), get_args(field_type)
        if origin is Annotated:
            return self._respell(arguments[0], value, place)
        if origin is Literal:
            return values.read_word(value, arguments, place)
        if origin in (Union, UnionType):
            return self._one_of(arguments, value, place)
        if origin is tuple:
            return self._list(arguments, value, place)
        if origin is dict:
            return self._table(arguments[1], value, place)
        return self.read(field_type, value, place)

    def _stat(self, value: Any, other_words: Sequence[str], place: Place) -> str:
        if isinstance(value, str) and stat_lines.is_another_editions(folded(value), self.stats):
            raise place.refuse(stat_lines.why_not_a_stat(folded(value), self.stats))
        return values.read_word(value, [*self.stats, *other_words], place)

    def _stat_numbers(self, value: Any, place: Place) -> tuple[int, ...]:
        if place.path[0] == "stat_lines":
            return stat_lines.read_stat_line(value, place, self.stats, self.order_problem)
        return stat_lines.read_numbers(value, place, self.stats)

    def _list(self, item_types: Sequence[Any], value: Any, place: Place) -> Any:
        if not isinstance(value, list):
            return value
        has_fixed_length = Ellipsis not in item_types
        if has_fixed_length and len(value) != len(item_types):
            raise place.refuse(f"this needs {len(item_types)} values, and has {len(value)}.")
        return tuple(self._respell(item_types[0], item, place.at(index)) for index, item in enumerate(value))

    def _table(self, item_type: Any, value: Any, place: Place) -> Any:
        if not isinstance(value, dict):
            return value
        return {name: self._respell(item_type, item, place.at(name)) for name, item in value.items()}

    def _one_of(self, union: Sequence[Any], value: Any, place: Place) -> Any:
        # TOML can't write None.
        alternatives = [each for each in union if each is not NoneType]
        if len(alternatives) == 1:
            return self._respell(alternatives[0], value, place)
        if Stat in alternatives:
            return self._stat(value, [word for each in alternatives for word in fixed_words(each)], place)
        if any(get_origin(each) is Literal for each in alternatives):
            return _word_or_number(alternatives, value, place)
        return self.read(_model_of_kind(alternatives, value, place), value, place)


@cache
def types_of_fields(model: type[Content]) -> dict[str, Any]:
    """Of the fields that a file may have."""
    types = get_type_hints(model, include_extras=True)
    return {name: types[name] for name in model.model_fields if name not in private_fields(model)}


def _word_or_number(alternatives: Sequence[Any], value: Any, place: Place) -> str | int:
    number = values.as_number(value)
    if int in alternatives and type(number) is int:
        return number
    words = [word for each in alternatives for word in get_args(each)]
    return values.read_word(value, words, place, or_number=int in alternatives)


def _model_of_kind(models: Sequence[type[Content]], value: Any, place: Place) -> type[Content]:
    """Which kind of effect the table describes."""
    models_by_kind = {get_args(types_of_fields(model)["kind"])[0]: model for model in models}
    for name, typed_kind in values.read_table(value, place).items():
        if folded(name) == "kind":
            kind = values.read_word(typed_kind, models_by_kind, place.at("kind"))
            return models_by_kind[kind]
    raise place.refuse(f"“kind” is missing. It can be {listed(models_by_kind, 'or')}.")


def _explain(error: ValidationError, place: Place) -> Fault:
    first = error.errors()[0]
    if first["type"] == "missing":
        return place.refuse(f"{quoted(str(first['loc'][0]))} is missing.")
    if first["type"] in EXPECTED:
        cause = f"this must be {EXPECTED[first['type']]}, not {values.describe(first['input'])}"
    else:
        cause = first["msg"].removeprefix("Value error, ")
    return place.at(*first["loc"]).refuse(f"{cause}.")
