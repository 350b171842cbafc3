from django.http import Http404, HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRedirect

from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import TextForm
from sheets import queries
from sheets.actions import characters


@command
def make(request: HttpRequest, change: Change) -> HttpResponse:
    return HttpResponseClientRedirect(characters.make_character(change).get_absolute_url())


@command
def delete(request: HttpRequest, change: Change, character_id: str) -> None:
    characters.delete_character(change, queries.editable(change.seat, character_id))


@command
def write(request: HttpRequest, change: Change, character_id: str, field: str) -> None:
    character = queries.editable(change.seat, character_id)
    if field not in characters.TEXTS:
        raise Http404
    characters.write(change, character, field, **cleaned(TextForm(request.POST, character, field)))
