from campaigns.discord.models import OutboxPost, Webhook
from campaigns.events.models import Event, EventQuerySet, Mention, Recipient, Undo
from campaigns.gamechangers.models import (
    BallotComment,
    CustomGamechanger,
    Gamechanger,
    Groundwork,
    GroundworkStep,
    Participant,
    Question,
    UnlockKey,
    Vote,
)
from campaigns.house_rules.models import CustomContent
from campaigns.live.models import Presence
from campaigns.maps.models import MapLabel, MapPin, OnAMap, Stroke
from campaigns.mentions.models import Naming
from campaigns.models.base import Row, new_id, new_key
from campaigns.pictures.models import Picture
from campaigns.safety.models import Boundary
from campaigns.seats.models import Role, Seat, SignedOutSeat
from campaigns.sessions.models import Session
from campaigns.set_aside.models import SetAside
from campaigns.tables.models import Relay, Table
from campaigns.unread.models import ReadMark
from campaigns.world.models import Clock, Front, Gone, Handout, Nature, Note, PersonOrPlace, Place, Prep, Threat, Zone
from campaigns.world.sorts import PREP

__all__ = [
    "PREP",
    "BallotComment",
    "Boundary",
    "Clock",
    "CustomContent",
    "CustomGamechanger",
    "Event",
    "EventQuerySet",
    "Front",
    "Gamechanger",
    "Gone",
    "Groundwork",
    "GroundworkStep",
    "Handout",
    "MapLabel",
    "MapPin",
    "Mention",
    "Naming",
    "Nature",
    "Note",
    "OnAMap",
    "OutboxPost",
    "Participant",
    "PersonOrPlace",
    "Picture",
    "Place",
    "Prep",
    "Presence",
    "Question",
    "ReadMark",
    "Recipient",
    "Relay",
    "Role",
    "Row",
    "Seat",
    "Session",
    "SetAside",
    "SignedOutSeat",
    "Stroke",
    "Table",
    "Threat",
    "Undo",
    "UnlockKey",
    "Vote",
    "Webhook",
    "Zone",
    "new_id",
    "new_key",
]
