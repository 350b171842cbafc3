from dataclasses import dataclass

from django.conf import settings

from campaigns.models import Seat, new_key
from campaigns.tables.forms import StartForm
from moves import rulebook


@dataclass(frozen=True)
class TableLink:
    name: str
    url: str
    rules_name: str
    # Follows "you are".
    seated_as: str


@dataclass(frozen=True)
class EditionOption:
    key: str
    name: str
    in_a_sentence: str
    year: int
    blurb: str
    is_chosen: bool


@dataclass(frozen=True)
class FrontPage:
    command_id: str
    needs_passphrase: bool
    has_just_deleted: bool
    tables: list[TableLink]
    typed_name: str
    is_name_invalid: bool
    # The default comes first.
    editions: list[EditionOption]
    errors: list[str]
    start_refusal: str
    sample_refusal: str


def present_front_page(
    form: StartForm,
    held_seats: list[Seat],
    *,
    has_just_deleted: bool,
    start_refusal: str,
    sample_refusal: str,
) -> FrontPage:
    chosen_edition = form["edition"].value() or rulebook.default_key()
    return FrontPage(
        command_id=new_key(),
        needs_passphrase=bool(settings.PASSPHRASE),
        has_just_deleted=has_just_deleted,
        tables=[_table_link(seat) for seat in held_seats],
        typed_name=form["name"].value() or "",
        is_name_invalid=form.has_error("name"),
        editions=[_edition_option(key, chosen_edition) for key in rulebook.edition_keys()],
        errors=[str(error) for field in form for error in field.errors],
        start_refusal=start_refusal,
        sample_refusal=sample_refusal,
    )


def _table_link(seat: Seat) -> TableLink:
    return TableLink(
        name=seat.table.name,
        url=seat.table.get_absolute_url(),
        rules_name=seat.table.rules.name,
        seated_as="the MC" if seat.is_mc else seat.name,
    )


def _edition_option(key: str, chosen_key: str) -> EditionOption:
    edition = rulebook.edition(key)
    return EditionOption(
        key=key,
        name=edition.name,
        in_a_sentence=edition.in_a_sentence,
        year=edition.year,
        blurb=edition.blurb,
        is_chosen=key == chosen_key,
    )
