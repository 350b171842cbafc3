from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def attachment(content: str | bytes, content_type: str, *, name: str, fallback: str, ending: str) -> HttpResponse:
    """`fallback` stands in for a name with nothing in it that suits a file."""
    disposition = content_disposition_header(True, f"{slugify(name, allow_unicode=True) or fallback}{ending}")
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
