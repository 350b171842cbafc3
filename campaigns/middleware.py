from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaigns.actions.text import TextClash
from campaigns.commands import Invalid, refusal
from moves.rules.errors import Refused


class Refusals(MiddlewareMixin):
    """Answers a refusal from any view. By now its transaction has been rolled back."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TextClash):
            return refusal(str(exception), status=409, theirs=exception.theirs)
        if isinstance(exception, Invalid):
            return refusal(str(exception), field=exception.field)
        return refusal(str(exception)) if isinstance(exception, Refused) else None
