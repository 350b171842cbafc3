"""Turns the bytes of a playbook file or an export into text."""

import codecs
import json
from collections.abc import Iterator
from io import BytesIO
from typing import IO

from moves.rules.errors import Refused

# How a zip or Word file, a PDF, rich text and an older Word file begin.
DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
BYTES_IN_A_PIECE = 64 * 1024
CUT_SHORT = "The file is cut short. Download or copy it again."


def plain_text(data: bytes) -> str:
    return "".join(pieces_of_text(BytesIO(data)))


def pieces_of_text(file: IO[bytes]) -> Iterator[str]:
    """Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    data = file.read(BYTES_IN_A_PIECE)
    if data.startswith(DOCUMENT_SIGNATURES):
        raise Refused("The file is a document or an archive, not plain text. Save it as plain text, in UTF-8.")
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    line = 1
    while data:
        following = file.read(BYTES_IN_A_PIECE)
        try:
            text = decoder.decode(data, final=not following)
        except UnicodeDecodeError as error:
            raise _explain(error, line) from None
        yield text
        line += text.count("\n")
        data = following


def _explain(error: UnicodeDecodeError, first_line: int) -> Refused:
    if error.reason in ("unexpected end of data", "truncated data"):
        return Refused(CUT_SHORT)
    text_before = error.object[: error.start].decode(error.encoding)
    line = first_line + text_before.count("\n")
    return Refused(f"Line {line}: a character isn’t in UTF-8 or UTF-16. Save the file again as UTF-8.")
