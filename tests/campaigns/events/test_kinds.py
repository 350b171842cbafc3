import json
from pathlib import Path

import pytest
from django.conf import settings
from pydantic import ValidationError

from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.events.kinds import EventKind
from campaigns.messages.events import MessageSent, Whispered
from campaigns.world.events import ClockMoved
from moves.rules.errors import Refused


@pytest.mark.parametrize(("file_name", "setting"), [("events.py", "EVENT_KINDS"), ("undo_rules.py", "UNDO_RULES")])
def test_every_module_of_events_or_undo_rules_is_listed_in_the_settings(file_name, setting):
    root = Path(__file__).parents[3]
    paths = [path for app in ("apocalypse", "campaigns", "sheets") for path in (root / app).rglob(file_name)]
    modules = {".".join(path.relative_to(root).with_suffix("").parts) for path in paths}
    assert modules == set(getattr(settings, setting))


def test_a_kind_cannot_be_declared_twice():
    with pytest.raises(TypeError, match="“message” is declared twice: MessageSent, Shouted"):

        class Shouted(EventKind):
            kind = "message"


def test_a_class_needs_a_kind_of_its_own():
    with pytest.raises(TypeError, match="Shouted needs a `kind`"):

        class Shouted(MessageSent):
            pass


@pytest.mark.parametrize("undeclared", ["message", MessageSent, EventKind()], ids=["string", "class", "base"])
def test_only_an_instance_of_a_declared_kind_can_be_logged(group, undeclared):
    with pytest.raises(TypeError, match="declared kind of event"), acting(group.mc.seat) as change:
        change.log(undeclared, "MC", "says hello")


def test_a_payload_is_checked_and_frozen():
    with pytest.raises(ValidationError, match="filled"):
        ClockMoved(clock_id="wells", filled="most")
    with pytest.raises(ValidationError, match="frozen"):
        ClockMoved(clock_id="wells", filled=1).filled = 2


def test_a_payload_comes_back_as_it_was_logged(group):
    group.mc.does("whisper", group.ann.seat, text="Psst")
    payload = Whispered(
        sender_id=group.mc.seat.id, recipient_id=group.ann.seat.id, recipient_name="Ann", is_markdown=True
    )
    assert group.table.events.of_kind(Whispered).get().payload == payload


@pytest.mark.parametrize("edit", [{"kind": "shout"}, {"data": {"volume": 11}}])
def test_a_file_with_an_event_that_cannot_be_read_is_refused_by_its_place(group, edit):
    file = json.loads(export_table(group.table.id))
    file["rows"]["event"][1] |= edit
    with pytest.raises(Refused, match="event number 2, “kind”"):
        import_table(json.dumps(file).encode())
