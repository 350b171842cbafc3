from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from apocalypse.table.sample import lay_sample_table
from campaigns import access
from campaigns.actions.seats import start_table
from campaigns.forms import StartForm
from moves import rulebook


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        mc = start_table(**form.cleaned_data)
        return access.sit_down(request, redirect(mc.table), mc)
    context = {
        "form": form,
        "chosen": form.data.get("edition") or rulebook.DEFAULT_EDITION,
        "editions": [rulebook.edition(key) for key in rulebook.EDITIONS],
        "seats": access.seats_everywhere(request),
    }
    return render(request, "table/front.html", context, status=422 if form.errors else 200)


@require_POST
def sample(request: HttpRequest) -> HttpResponse:
    """Seats the browser as the first player, holding every other seat's key too."""
    edition = request.POST.get("edition", "")
    mc, player, *others = lay_sample_table(
        edition if edition in rulebook.EDITIONS else rulebook.DEFAULT_EDITION
    ).values()
    return access.sit_down(request, redirect(player.table), player, also=[mc, *others])
