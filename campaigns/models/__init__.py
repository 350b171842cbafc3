from campaigns.models.base import Row, new_id, new_key
from campaigns.models.events import Event, Undo
from campaigns.models.presence import Presence
from campaigns.models.tables import Role, Seat, Table

__all__ = ["Event", "Presence", "Role", "Row", "Seat", "Table", "Undo", "new_id", "new_key"]
