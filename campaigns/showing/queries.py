from dataclasses import dataclass

from django.urls import reverse

from campaigns import visibility
from campaigns.models import Handout, Place, Prep, Session, Table, Threat, Zone
from campaigns.sessions.queries import latest_turn_of
from campaigns.world.queries import PrepT

MAP = "map"
WEB = "web"
# Each is shown as its name, its picture and its description.
SHOWABLE_PREP: dict[str, type[Prep]] = {model.sort: model for model in (Threat, Place, Zone, Handout)}
MODELS_BY_KIND: dict[str, type[Prep]] = {**SHOWABLE_PREP, MAP: Zone}


@dataclass(frozen=True)
class Shown:
    """What is on the shared screen. Everyone may know all of this."""

    kind: str
    # The web has none.
    prep_id: str
    title: str
    # The revision in which it was put there.
    since: int
    # Empty for what has no page of its own.
    page_url: str


def shown_at(table: Table, session: Session | None) -> Shown | None:
    """Nothing is shown once it is hidden or deleted, the latest `session` begins or ends, or the campaign closes."""
    if table.closed or table.shown_at <= latest_turn_of(session):
        return None
    if table.shown_kind == WEB:
        return Shown(WEB, "", "The web of everyone", table.shown_at, reverse("web", args=[table.id]))
    model = MODELS_BY_KIND.get(table.shown_kind)
    prep = revealed_row(table, model, table.shown_id) if model else None
    if prep is None:
        return None
    page_url = prep.get_absolute_url() if isinstance(prep, Threat | Place | Zone) else ""
    return Shown(table.shown_kind, prep.id, _title_of(table.shown_kind, prep), table.shown_at, page_url)


def revealed_row(table: Table, model: type[PrepT], prep_id: str) -> PrepT | None:
    """Show only its public fields."""
    return visibility.without_secrets(model._default_manager.filter(table=table, id=prep_id)).first()


def _title_of(kind: str, prep: Prep) -> str:
    if kind == MAP:
        return f"Map of {prep.title}"
    is_bare_picture = isinstance(prep, Handout) and not prep.name.strip()
    return "A handout" if is_bare_picture else prep.title
