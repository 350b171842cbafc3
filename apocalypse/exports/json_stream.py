"""Reads JSON a piece at a time, with ijson, and within limits that hold for any file."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from typing import IO, Any

import ijson

from moves.homebrew.decoding import CUT_SHORT, pieces_of_text
from moves.rules.errors import Refused

MOST_BYTES = 300_000_000
DEEPEST = 64
# In one row. Every text, number, list and object is a value.
MOST_VALUES = 500_000
MOST_CHARACTERS = 12_000_000
# Some editors sort an object's keys, and their order can be part of the data, as it is for a sheet's moves.
ORDER = "~order"

FOREIGN = "That file isn’t a table or a character from Apocalypse Table."
TOO_DEEP = f"The file nests more than {DEEPEST} levels deep, as no download does."
TOO_LONG = f"One of the file’s rows has more than {MOST_CHARACTERS:,} characters, which is the most."
TOO_MANY = f"One of the file’s rows has more than {MOST_VALUES:,} values, which is the most."

# What editors leave around a file.
PADDING = "\ufeff\x1a \t\r\n"
# The longest escape is of a pair of surrogates.
ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<unstorable>ud[89a-f]|u0000)|.)", re.IGNORECASE)
LONGEST_ESCAPE = 12
# It looks behind only once it has found a digit, which is several times quicker.
THOUSANDTH_DIGIT = re.compile(r"([0-9](?<![0-9]{2})[0-9]{998})([0-9])")
# In the passage that ijson's error quotes, the fault ends at this column.
QUOTED_BEFORE_A_FAULT = 40

# ijson's name for a step through the JSON, such as "start_map", and its value if it has one.
Token = tuple[str, Any]


class JsonStream:
    """The caller goes through the outer objects and lists, and asks for what is in them as whole values."""

    def __init__(self, file: IO[bytes]) -> None:
        self._tokens = chain.from_iterable(_runs_of_tokens_in(file))
        # The size of the last whole value.
        self.values = 0
        self.characters = 0

    def next(self) -> Token:
        return next(self._tokens)

    def keys(self) -> Iterator[str]:
        """Of the object that has just begun. Read each key's value before asking for the next key."""
        seen = set()
        for kind, key in self._tokens:
            if kind == "end_map":
                return
            if key in seen:
                raise _given_twice(key)
            seen.add(key)
            yield key

    def items(self) -> Iterator[Token]:
        """The first token of each item in the list that has just begun."""
        for token in self._tokens:
            if token[0] == "end_array":
                return
            yield token

    def whole_value(self, first: Token, depth: int) -> Any:
        """A long campaign has millions of tokens, so this is one loop, with no call for each."""
        values = characters = 0
        # The list or object being filled, the key of its next value, and the same for each that is around it.
        inner: Any = []
        key = None
        around: list[tuple[Any, str | None]] = []
        for kind, value in chain([first], self._tokens):
            if kind == "map_key":
                if value in inner:
                    raise _given_twice(value)
                key = value
                characters += len(key)
                if characters > MOST_CHARACTERS:
                    raise Refused(TOO_LONG)
                continue
            if kind == "string":
                characters += len(value)
            elif kind == "number":
                value = value if type(value) is int else _number(value)
            elif kind in ("start_map", "start_array"):
                if depth + len(around) >= DEEPEST:
                    raise Refused(TOO_DEEP)
                around.append((inner, key))
                inner, key = {} if kind == "start_map" else [], None
                continue
            elif kind in ("end_map", "end_array"):
                value = _in_order(inner) if kind == "end_map" and ORDER in inner else inner
                inner, key = around.pop()

            values += 1
            if values > MOST_VALUES:
                raise Refused(TOO_MANY)
            if characters > MOST_CHARACTERS:
                raise Refused(TOO_LONG)
            if not around:
                break
            if key is None:
                inner.append(value)
            else:
                inner[key] = value
        self.values, self.characters = values, characters
        return value

    def finish(self) -> None:
        """Refuses anything that follows the outermost object."""
        next(self._tokens, None)


def _given_twice(key: str) -> Refused:
    return Refused(f"The file gives “{key[:40]}” twice in one object.")


def _in_order(values: dict[str, Any]) -> dict[str, Any]:
    order = values.pop(ORDER)
    if order == list(values):
        return values
    if not isinstance(order, list) or not all(isinstance(name, str) for name in order):
        raise Refused(f"In the file, “{ORDER}” must be a list of its object’s keys.")
    for name in order:
        if name not in values:
            raise Refused(f"In the file, “{ORDER}” lists “{name[:40]}”, but its object has no such key.")
    return {name: values[name] for name in order} | values


def _number(written: Decimal) -> int | float:
    """Some tools write every number with a point."""
    if not math.isfinite(value := float(written)):
        raise Refused(f"The file has a number that is too large, {str(written).replace('E+', 'e')[:40]}.")
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _runs_of_tokens_in(file: IO[bytes]) -> Iterator[list[Token]]:
    """Each run is emptied when the next is asked for."""
    tokens = ijson.sendable_list()
    parser = ijson.basic_parse_coro(tokens)
    place = _Place()
    unsent = bytearray()
    # Since the last token. The parser starts an unfinished text again with each piece, so those pieces must grow.
    bytes_sent = 0
    for piece, is_last in _safe_pieces(file):
        unsent += piece.encode()
        if len(unsent) < min(bytes_sent, MOST_CHARACTERS - bytes_sent) and not is_last:
            continue
        data, unsent = bytes(unsent), bytearray()
        try:
            if data:
                parser.send(data)
        except ijson.JSONError as error:
            raise _explain(error, data, place) from None
        except ArithmeticError:
            raise Refused("The file has a number that is too large.") from None
        place.go_past(data)
        bytes_sent = 0 if tokens else bytes_sent + len(data)
        if bytes_sent > MOST_CHARACTERS:
            raise Refused(TOO_LONG)
        yield tokens
        tokens.clear()
    try:
        parser.close()
    except (ijson.JSONError, ArithmeticError):
        raise Refused(CUT_SHORT) from None
    yield tokens


def _safe_pieces(file: IO[bytes]) -> Iterator[tuple[str, bool]]:
    """The text, less two things that ijson mishandles. Each piece comes with whether it is the last."""
    pieces = pieces_of_text(file)
    text = next(filter(None, (piece.lstrip(PADDING) for piece in pieces)), "")
    if not text:
        raise Refused("The file is empty.")
    if not text.startswith("{"):
        raise Refused(FOREIGN)
    for piece in pieces:
        # The end waits for the next piece, as it may be part of an escape.
        end = _check_escapes(text, len(text) - LONGEST_ESCAPE)
        yield _without_long_numbers(text[:end]), False
        text = text[end:] + piece
    _check_escapes(text, text.rfind('"'))
    yield _without_long_numbers(text.rstrip(PADDING)), True


def _check_escapes(text: str, end: int) -> int:
    """ijson would turn half of a character into another one. Returns `end`, moved past any escape that it splits."""
    checked = max(end, 0)
    for escape in ESCAPE.finditer(text):
        if escape.start() >= end:
            break
        if escape["unstorable"]:
            raise Refused("The file has a NUL, or half of a character, in its text.")
        checked = max(checked, escape.end())
    return checked


def _without_long_numbers(text: str) -> str:
    """A number too long for Python breaks ijson's C code. An escaped digit ends a number, and changes no text."""
    return THOUSANDTH_DIGIT.sub(r"\1\\u003\2", text)


class _Place:
    def __init__(self) -> None:
        self.line = 1
        self.column = 0

    def go_past(self, data: bytes) -> None:
        _, line_break, last_line = data.rpartition(b"\n")
        self.line += data.count(b"\n")
        self.column = (0 if line_break else self.column) + len(last_line.decode(errors="replace"))


def _explain(error: Exception, data: bytes, place: _Place) -> Refused:
    """`place` is where `data` began. ijson gives no position, but quotes the passage, with spaces for line breaks."""
    message = error.args[0] if isinstance(error.args[0], bytes) else str(error).encode()
    cause, _, rest = message.partition(b"\n")
    passage = rest.partition(b"\n")[0]
    before, after = passage[:QUOTED_BEFORE_A_FAULT].lstrip(), passage[QUOTED_BEFORE_A_FAULT:]
    end = max(0, data.replace(b"\r", b" ").replace(b"\n", b" ").find(before + after)) + len(before)
    if word := re.search(rb"NaN|Infinity", data[max(0, end - 2) : end + 8]):
        return Refused(f"The file has {word[0].decode()} where a number belongs.")
    if re.search(rb"[0-9]{999}\\?$", data[max(0, end - 1000) : end]):
        return Refused("The file has a number that is thousands of digits long.")
    place.go_past(data[:end])
    words = cause.decode(errors="replace").rpartition("error: ")[2].rstrip(".")
    return Refused(f"Line {place.line}, column {max(place.column, 1)} isn’t valid JSON: {words}.")
