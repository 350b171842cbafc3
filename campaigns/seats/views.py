from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh, retarget

from campaigns.commands.decorators import cleaned, command, even_when_closed, mc_command
from campaigns.events.changes import Change
from campaigns.live import presence
from campaigns.models import Seat, Table
from campaigns.seats import access, actions, address_changes, joining
from campaigns.seats.forms import RemovalForm, RenameForm
from campaigns.seats.links import SharedLink
from moves.rules.errors import Refused


def _invite_dialog(request: HttpRequest, table: Table) -> HttpResponse:
    link = SharedLink(request, table.invite_link)
    return render(request, "seats/invite.jinja", {"table": table, "link": link})


@access.mc_view
def invite(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _invite_dialog(request, seat.table)


@mc_command
def reset_invite(request: HttpRequest, change: Change) -> HttpResponse:
    actions.reset_invite(change)
    return _invite_dialog(request, change.table)


@access.seat_view
def my_link(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "seats/my_link.jinja", {"seat": seat, "link": SharedLink(request, seat.link)})


@access.mc_view
def manage(request: HttpRequest, seat: Seat, seat_id: str) -> HttpResponse:
    # The current link isn't shown: with it the MC could read a player's private notes unnoticed.
    player = access.player_or_404(seat.table, seat_id)
    context = {"player": player, "only_host_reissues": access.only_host_reissues(player)}
    return render(request, "seats/manage.jinja", context)


@mc_command
@even_when_closed
def reissue(request: HttpRequest, change: Change, seat_id: str) -> HttpResponse:
    player = access.player_or_404(change.table, seat_id)
    actions.reissue_link(change, player)
    return render(request, "seats/reissued.jinja", {"player": player, "link": SharedLink(request, player.link)})


@mc_command
@even_when_closed
def reseat(request: HttpRequest, change: Change, seat_id: str) -> HttpResponse:
    """A reissue that refuses to sign a player out for nothing."""
    player = access.player_or_404(change.table, seat_id)
    if player.id in presence.connected([change.table.id])[change.table.id]:
        raise Refused(f"{player.name} is here already, and keeps their link.")
    if SharedLink(request, "/").this_machine_only:
        raise Refused("No phone could open that code. Start the server again with --lan first.")
    actions.reissue_link(change, player)
    return render(request, "seats/seat_code.jinja", {"player": player, "link": SharedLink(request, player.link)})


@mc_command
def dismiss_address_notice(request: HttpRequest, change: Change) -> HttpResponse:
    address_changes.dismiss_notice(change.table)
    # It is no event, so nothing is pushed.
    return render(request, "seats/address_notice.jinja", {"region": "address-notice", "content": None})


@mc_command
@even_when_closed
def remove(request: HttpRequest, change: Change, seat_id: str) -> HttpResponse | None:
    new_invite = cleaned(RemovalForm(request.POST))["new_invite"]
    player = access.player_or_404(change.table, seat_id)
    actions.remove_player(change, player, new_invite=new_invite)
    # A dashboard with no characters shows the invite, and keys are never pushed.
    return HttpResponseClientRefresh() if new_invite else None


@command
def rename(request: HttpRequest, change: Change) -> HttpResponse | None:
    given = cleaned(RenameForm(request.POST))
    try:
        joining.warn_of_namesake(change.table, **given, renaming=change.seat)
    except joining.NameTaken as warning:
        context = {"table": change.table, "name": given["name"], "warning": str(warning)}
        return retarget(render(request, "seats/name_in_use.jinja", context), "#dialog")
    actions.rename_seat(change, given["name"])
    return None
