"""Turns the bytes that an editor saved into TOML's tables."""

import codecs
import re
import tomllib
from typing import Any
from unicodedata import normalize

from moves.files.places import quoted
from moves.rules.errors import Refused

MOST_BYTES = 1024 * 1024
DEEPEST = 24
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A string or a comment, which is passed over whole, or else one character that `_tidied` acts on.
TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*|[−–](?=\d)|[][{}.,=\n\ufeff]|[^\S \t]""",
    re.DOTALL,
)
CAUSES = {
    "Cannot overwrite": "this is set twice",
    "Cannot declare": "this heading is used twice",
    "Duplicate": "a field is set twice",
    "Invalid value": 'a value is missing or can’t be read. Words go in "quotes", and true and false in lower case',
    "Illegal character '\\n'": 'a closing quote is missing. Text of several lines goes in """three quotes"""',
    "Unterminated string": "a closing quote is missing",
    "Unclosed array": "a comma or a closing ] is missing, here or just above",
    "Unclosed inline table": "a comma or a closing } is missing",
    "Expected '='": "a field is written as name = value",
    "Expected newline": "something follows the value. Look for a missing or stray quote",
    "Unescaped": "a backslash in quotes must be doubled",
}


def parse(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise Refused("The file is over 1 MB. Split it into smaller files.")
    text = normalize("NFC", re.sub(r"\r{1,2}\n|\r", "\n", plain_text(data))).rstrip("\x1a")
    text = _tidied(_unfenced(text))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(str(error), text) from None
    except ValueError:
        raise Refused("The file has a number that is thousands of digits long.") from None


def plain_text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Refused("The file is a document or an archive, not plain text. Save it as plain text, in UTF-8.")
    encoding = next((name for mark, name in MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 8:
        # With no mark, UTF-16 shows in the zero half of each ASCII character.
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if error.end == len(data) and error.reason in ("unexpected end of data", "truncated data"):
            raise Refused("The file is cut short. Download or copy it again.") from None
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Refused(f"Line {line}: a character isn’t in UTF-8 or UTF-16. Save the file again as UTF-8.") from None


def _unfenced(text: str) -> str:
    """Drops the Markdown fence around a file copied from a chat or a page, keeping its line numbers."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("```"):
        return re.sub(r"```.*", "", text.rstrip().removesuffix("```"), count=1)
    return text


def _tidied(text: str) -> str:
    """Mends minus signs and odd spaces outside quotes, and stops nesting that would overwhelm the parser."""
    depth = dots = 0

    def tidy(match: re.Match[str]) -> str:
        nonlocal depth, dots
        token = match[0]
        if token[0] in "\"'#":
            return token
        depth += (token in "[{") - (token in "]}")
        dots = dots + 1 if token == "." else 0 if token in ",=\n" else dots
        if max(depth, dots) > DEEPEST:
            line = text.count("\n", 0, match.start()) + 1
            raise Refused(f"Line {line}: this is nested too deeply. Look for brackets that were never closed.")
        return token if token in "[]{}.,=\n" else "-" if token in "−–" else " "

    return TOKEN.sub(tidy, text)


def _explained(message: str, text: str) -> Refused:
    lines = text.split("\n")
    found = re.search(r"\(at line (\d+), column (\d+)\)$", message)
    number, column = (int(found[1]), int(found[2])) if found else (text.rstrip().count("\n") + 1, 0)
    line, said = lines[number - 1], message.rpartition(" (at ")[0][:100]
    cause = next((cause for start, cause in CAUSES.items() if said.startswith(start)), f"this isn’t TOML ({said})")
    if line[column - 1 : column] in tuple("“”‘’„"):
        cause = 'curly quotes can’t enclose text. Use straight ones, "like these"'
    return Refused(f"Line {number}, {quoted(line.strip())}: {cause}.")
