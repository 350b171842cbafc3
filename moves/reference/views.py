from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from moves import rulebook
from moves.reference.contents import present_reference
from moves.reference.handout import present_published_handout
from moves.rules.schema import Edition


@require_safe
def default_rules(request: HttpRequest) -> HttpResponse:
    return redirect("rules", edition=rulebook.default_key())


@require_safe
def rules(request: HttpRequest, edition: str) -> HttpResponse:
    reference = present_reference(_get_edition_or_404(edition))
    return render(request, "reference/reference.jinja", {"reference": reference})


@require_safe
def print_basic_moves(request: HttpRequest, edition: str) -> HttpResponse:
    """As published. A table's own printout has its house rules."""
    handout = present_published_handout(_get_edition_or_404(edition))
    return render(request, "reference/basic_moves_handout.jinja", {"handout": handout})


def _get_edition_or_404(key: str) -> Edition:
    if key not in rulebook.edition_keys():
        raise Http404
    return rulebook.edition(key)
