"""Who may see a tie, or a spot on the web. `sheets.visibility` declares these policies."""

from django.db.models import Exists, OuterRef, Q

from campaigns.models import Place, Threat
from campaigns.visibility.common import is_mc
from campaigns.visibility.policy import Policy, Rows, Viewer, without_secrets
from sheets.models import Character, Tie, Trapping, WebSpot

END_MODELS = (Character, Trapping, Threat, Place)


def is_known_end(end_id: str) -> bool:
    """Whether it still exists, and everyone knows of it."""
    return any(without_secrets(model._default_manager.filter(id=end_id)).exists() for model in END_MODELS)


def _names_a_known_end(field: str) -> Q:
    known = Q()
    for model in END_MODELS:
        known |= Q(Exists(without_secrets(model._default_manager.filter(id=OuterRef(field)))))
    return known


def not_kept_from(viewer: Viewer, ties: Rows) -> Rows:
    """Half of the policy, for a reader that goes on to leave out each tie with an end that the viewer doesn't know."""
    return ties if is_mc(viewer) else ties.filter(secret=False)


class TiePolicy(Policy):
    """The MC, and everyone while neither the tie nor either of its ends is a secret."""

    def allows(self, viewer: Viewer, row: Tie) -> bool:
        return is_mc(viewer) or (not row.secret and all(map(is_known_end, row.end_ids)))

    def filter(self, viewer: Viewer, rows: Rows) -> Rows:
        if is_mc(viewer):
            return rows
        return not_kept_from(viewer, rows).filter(_names_a_known_end("source_id"), _names_a_known_end("target_id"))

    def shows_change(self, row: Tie, fields: set[str]) -> bool:
        is_or_was_known = not row.secret or fields == {"secret"}
        return is_or_was_known and all(map(is_known_end, row.end_ids))


class WebSpotPolicy(Policy):
    """The MC, and everyone while its end is no secret."""

    def allows(self, viewer: Viewer, row: WebSpot) -> bool:
        return is_mc(viewer) or is_known_end(row.end_id)

    def filter(self, viewer: Viewer, rows: Rows) -> Rows:
        return rows if is_mc(viewer) else rows.filter(_names_a_known_end("end_id"))

    def shows_change(self, row: WebSpot, fields: set[str]) -> bool:
        return is_known_end(row.end_id)
