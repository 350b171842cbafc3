"""Who may see each of this app's models. Pages, pushes and downloads all ask here. `sheets.visibility` has the rest.

The app refuses to start if a model has no policy.
"""

from campaigns import models
from campaigns.visibility.common import McOnly, OwnersOnly, Public, SameAs
from campaigns.visibility.downloads import values_for_download
from campaigns.visibility.log import EventPolicy, diffs_for, events_for, may_redo, may_undo
from campaigns.visibility.maps import DrawingPolicy, PinPolicy
from campaigns.visibility.policy import declare, is_secret, sees, shows_change, visible_to, without_secrets
from campaigns.visibility.prep import (
    PicturePolicy,
    PrepPolicy,
    Revealed,
    as_revealed,
    groundwork_for,
    known_prep,
    prep_for,
    public_fields,
    revealed,
)

__all__ = [
    "Revealed",
    "as_revealed",
    "diffs_for",
    "events_for",
    "groundwork_for",
    "is_secret",
    "known_prep",
    "may_redo",
    "may_undo",
    "prep_for",
    "public_fields",
    "revealed",
    "sees",
    "shows_change",
    "values_for_download",
    "visible_to",
    "without_secrets",
]

declare(
    {
        # The keys in their links are in no diff and no file.
        models.Table: Public(),
        models.CustomContent: Public(),
        models.Seat: Public(),
        models.Presence: Public(),
        models.SignedOutSeat: McOnly(),
        models.Session: Public(),
        models.Boundary: Public(),
        models.Note: OwnersOnly("seat_id"),
        models.SetAside: OwnersOnly("seat_id"),
        models.Webhook: McOnly(),
        models.OutboxPost: McOnly(),
        models.ReadMark: OwnersOnly("seat_id"),
        # The log.
        models.Event: EventPolicy(),
        models.Recipient: SameAs("event"),
        models.Mention: SameAs("event"),
        models.Naming: SameAs("event"),
        # The MC's prep, with the fields that revealing it makes public.
        models.Front: PrepPolicy("name", "description", "picture"),
        models.Threat: PrepPolicy(
            "name",
            "description",
            "picture",
            "capsule",
            "in_scene",
            "gone",
            "ally_kind",
            "shared_rank",
            "shared_notes",
            links={"place_id"},
        ),
        models.Clock: PrepPolicy("name", "filled", "lines"),
        models.Zone: PrepPolicy("name", "description", "picture"),
        models.Place: PrepPolicy("name", "description", "picture", "shared_notes", links={"zone_id"}),
        models.Handout: PrepPolicy("name", "description", "picture"),
        models.CustomGamechanger: PrepPolicy("name", "description", "picture"),
        models.Picture: PicturePolicy(),
        # Hard zones' maps.
        models.Stroke: DrawingPolicy(),
        models.MapLabel: DrawingPolicy(),
        models.MapPin: PinPolicy(),
        # Gamechangers.
        models.Gamechanger: Public(),
        models.Vote: Public(),
        models.BallotComment: Public(),
        models.UnlockKey: Public(),
        models.Participant: Public(),
        models.Groundwork: McOnly(),
        models.GroundworkStep: McOnly(),
    }
)
