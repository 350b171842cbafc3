"""The types of a row's fields. A check that fails says what the value must be."""

from base64 import b64decode
from datetime import datetime
from typing import Annotated, Any, NotRequired

from pydantic import AfterValidator, ConfigDict, Field, with_config
from typing_extensions import TypedDict

STRICT = ConfigDict(strict=True, extra="forbid")


def at_most(length: int) -> Any:
    return Field(max_length=length)


def one_of(*choices: object) -> AfterValidator:
    def check(value: object) -> object:
        if value not in choices:
            raise ValueError("one of " + ", ".join(f"“{choice}”" for choice in choices))
        return value

    return AfterValidator(check)


def _read_time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time = None
    # The last year of all leaves no room to move a time into another zone.
    if time is None or time.tzinfo is None or not 1970 <= time.year < datetime.max.year:
        raise ValueError("a date, time and zone")
    return time


def _read_webp(text: str) -> bytes:
    try:
        picture = b64decode(text)
    except ValueError:
        picture = b""
    if picture[8:12] != b"WEBP":
        raise ValueError("a WebP picture in base64")
    return picture


# The id of a row that the file must hold, and one of a row that may be gone, or "".
Link = str
Id = Annotated[str, at_most(12)]
Code = Annotated[str, at_most(10)]
Word = Annotated[str, at_most(20)]
Name = Annotated[str, at_most(80)]
Line = Annotated[str, at_most(500)]
# Keeping notes back joins many into one, which can be longer than anyone may type.
Text = Annotated[str, at_most(10_000_000)]
Number = Annotated[int, Field(ge=-100_000, le=100_000)]
Count = Annotated[int, Field(ge=0, le=9999)]
Digits = Annotated[str, Field(pattern=r"^[0-9]{1,12}$")]
BigNumber = Annotated[int, Field(ge=-(10**14), le=10**14)]
Time = Annotated[str, AfterValidator(_read_time)]
WebP = Annotated[str, AfterValidator(_read_webp)]
Object = dict[str, Any]
List = list[Any]


@with_config(STRICT)
class Fields(TypedDict):
    """The base of every object in the schema."""


class Row(Fields, total=False):
    id: Id
    position: BigNumber


class Diff(Fields):
    """The names in `before` and `after` are fields of the sort that `model` names."""

    model: str
    id: str
    part_of: list[str]
    before: Object | None
    after: Object | None
    shows: bool


class Applied(Fields):
    note: str
    diffs: list[Diff]
    effect: NotRequired[Object]
    secret: NotRequired[str]
    unpicked: NotRequired[bool]
