import re
import unicodedata

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from pathvalidate import sanitize_filename
from pathvalidate.handler import ReservedNameHandler

# File systems take 255. A browser adds to the name while it downloads, and again to tell two copies apart.
MOST_BYTES = 230
# Spaces, control characters, and the marks that can make a name read backwards.
UNSEEN = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def attachment(content: str | bytes, content_type: str, *, name: str, fallback: str, ending: str) -> HttpResponse:
    headers = {"Content-Disposition": disposition(name, fallback=fallback, ending=ending)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def disposition(name: str, *, fallback: str, ending: str) -> str:
    """`fallback` stands in for a name with nothing in it that suits a file."""
    return content_disposition_header(True, file_name(name, fallback=fallback, ending=ending)) or ""


def file_name(name: str, *, fallback: str, ending: str) -> str:
    """In lower case with dashes, keeping every character that Windows, macOS and Linux all allow."""
    stem = UNSEEN.sub("-", unicodedata.normalize("NFC", name.lower()))
    stem = _shortened(stem, MOST_BYTES - len(ending.encode()))
    # Reserved names such as CON are dealt with below, since the ending may make them legal.
    stem = sanitize_filename(stem, "-", platform="universal", reserved_name_handler=ReservedNameHandler.as_is)
    # A leading dot would hide the file, and a leading dash reads as an option.
    stem = re.sub("-+", "-", stem).strip("-.")
    return sanitize_filename(f"{stem or fallback}{ending}", platform="universal")


def _shortened(text: str, most_bytes: int) -> str:
    length = len(text.encode()[:most_bytes].decode(errors="ignore"))
    # Never between a letter and its vowel sign or accent.
    while 0 < length < len(text) and unicodedata.category(text[length]).startswith("M"):
        length -= 1
    return text[:length]
