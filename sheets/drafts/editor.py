"""What every editor does. One template draws them all, and one set of routes edits them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, TypeVar

from django.utils.functional import cached_property
from pydantic import BaseModel, ValidationError

from campaigns.events.changes import Change
from campaigns.models import Seat
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.characters.queries import is_unclaimed
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values
from sheets.models import Character, Draft

ModelT = TypeVar("ModelT", bound=BaseModel)


class Editor(ABC):
    title: ClassVar[str]
    about: ClassVar[str] = ""
    confirms: ClassVar[str] = "Confirm"

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.table = draft.table
        self.rules = draft.table.rules
        self.values = Values(self.defaults() | self.stored_values())

    def stored_values(self) -> dict[str, str]:
        """The draft's values, laid out as this editor reads them, even if an earlier version stored them."""
        return dict(self.draft.values)

    def defaults(self) -> dict[str, str]:
        return {}

    @property
    def character(self) -> Character:
        assert self.draft.character is not None
        return self.draft.character

    @property
    def can_be_abandoned(self) -> bool:
        """One that an improvement paid for is called off by undoing that."""
        return True

    @property
    def confirmer(self) -> str:
        """Who confirms it: "player" or "mc". Either may, if it is empty."""
        return ""

    @property
    def is_finished(self) -> bool:
        """Whether confirming is the natural next step, once nothing stands in its way."""
        return True

    @property
    def status_line(self) -> str:
        """What the confirmer is told when nothing stands in the way."""
        return "All in order."

    @abstractmethod
    def layout(self) -> Iterator[Section]: ...

    @abstractmethod
    def check(self) -> None:
        """Raises `Refused` with the first thing that stands in the way of confirming."""

    @abstractmethod
    def confirm(self, change: Change) -> None: ...

    def act(self, change: Change, name: str, dice: Dice, real_dice: bool, line: str = "") -> None:
        raise Refused("There is nothing to do there.")

    def preview(self) -> Move | None:
        """The move to show beside the fields, as it would play."""
        return None

    @cached_property
    def sections(self) -> list[Section]:
        return [section.decided_by(section.who) for section in self.layout()]

    @property
    def all_sections(self) -> list[Section]:
        return [each for section in self.sections for each in (section, *section.inner_lists.values())]

    @cached_property
    def fields(self) -> dict[str, Field]:
        fields: list[Field] = []
        for section in self.all_sections:
            fields += section.fields
            for row in section.rows.values():
                fields += row
        return {field.key: field for field in fields}

    def said(self, key: str) -> str:
        """A field's value as shown, default and all. Empty if the draft has no such field just now."""
        return self.fields[key].value.strip() if key in self.fields else ""

    @property
    def problem(self) -> str:
        try:
            self.check()
        except Refused as refused:
            return str(refused)
        return ""

    def has_say(self, seat: Seat | None, who: str) -> bool:
        character = self.draft.character
        if seat is None:
            return False
        if character is None:
            return seat.is_mc and seat.id == self.draft.seat_id
        if seat.is_mc:
            # The MC speaks for a character that has no player.
            return who != "player" or is_unclaimed(character)
        return who != "mc" and character.seat_id == seat.id


def validated(model: type[ModelT], content: Mapping[str, object]) -> ModelT:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        raise Refused(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
