from campaigns.events.changes import Change
from campaigns.messages.events import MessageEdited, MessageSent, Whispered
from campaigns.models import Event, Seat
from campaigns.world.mentions import named_in
from moves.rules.errors import Refused


def say(change: Change, text: str) -> None:
    change.log(MessageSent(is_markdown=True), change.seat.name, text, about=named_in(change.table, text))


def whisper(change: Change, to: Seat, text: str) -> None:
    if change.seat.is_mc == to.is_mc:
        raise Refused("Private messages go between the MC and one player.")
    payload = Whispered(sender_id=change.seat.id, recipient_id=to.id, recipient_name=to.name, is_markdown=True)
    change.log(payload, change.seat.name, text, about=named_in(change.table, text), to=[change.seat.id, to.id])


def edit(change: Change, message: Event, text: str) -> None:
    change.update(message, text=text, data=message.data | {"is_edited": True})
    payload = MessageEdited(message_id=message.id)
    change.log(payload, change.seat.name, "edits a message", to=message.audience, quiet=True, cause=message.id)
