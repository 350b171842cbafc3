from django.http import HttpRequest

from campaigns.commands.consent import may_ask_first
from campaigns.commands.decorators import command
from campaigns.events.changes import Change
from campaigns.forms import value_in
from sheets.characters.queries import editable, playbook_named
from sheets.creation import actions


@command
def choose_playbook(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = editable(change.seat, character_id)
    actions.choose_playbook(change, character, playbook_named(change.seat, key))


@command
def choose_stat_line(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    actions.choose_stat_line(change, character, value_in(request.POST, "Line", 0, 99))


@command
def place_stat(request: HttpRequest, change: Change, character_id: str, stat: str) -> None:
    character = editable(change.seat, character_id)
    actions.place_stat(change, character, stat, value_in(request.POST, "Value", -9, 9))


@command
def go_to(request: HttpRequest, change: Change, character_id: str, step: str) -> None:
    actions.go_to(change, editable(change.seat, character_id), step)


@may_ask_first
@command
def finish(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    # "Start playing" asks for the check. The button on the question that follows doesn't.
    if "check" in request.POST:
        actions.ask_about_gaps(change, character)
    actions.finish(change, character)
