from campaigns.models.base import Row, new_id, new_key
from campaigns.models.events import Event, Undo
from campaigns.models.gamechangers import Groundwork, Turning
from campaigns.models.notes import Boundary, Note
from campaigns.models.pictures import Picture
from campaigns.models.prep import PREP, Clock, Front, Handout, Nature, Place, Prep, Threat, Twist, Zone
from campaigns.models.presence import Presence
from campaigns.models.sessions import Session
from campaigns.models.tables import Role, Seat, Table

__all__ = [
    "PREP",
    "Boundary",
    "Clock",
    "Event",
    "Front",
    "Groundwork",
    "Handout",
    "Nature",
    "Note",
    "Picture",
    "Place",
    "Prep",
    "Presence",
    "Role",
    "Row",
    "Seat",
    "Session",
    "Table",
    "Threat",
    "Turning",
    "Twist",
    "Undo",
    "Zone",
    "new_id",
    "new_key",
]
