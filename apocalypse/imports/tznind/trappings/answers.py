"""Reads boxes and typed words into the text of an answer."""

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.mapping import Answer, AnswerLine

# Stands for someone who is described but not named.
NAMELESS = "?"


def is_on(id_: str, keys: Keys) -> bool:
    key, _, value = id_.partition("=")
    if not value:
        return keys.ticked(key)
    if keys.peek(key) != value:
        return False
    keys.ignore(key)
    return True


def parts_of(line: AnswerLine, keys: Keys) -> list[str]:
    words = [word for id_, word in line.words.items() if is_on(id_, keys)]
    parts = [_typed(line.text, keys), *words, _typed(line.more, keys)]
    return [part for part in parts if part]


def line_text(line: AnswerLine, keys: Keys) -> str:
    main = ", ".join(parts_of(line, keys))
    details = [f"{label}: {keys.text(key)}" for key, label in line.details.items() if key in keys]
    if not main and not details:
        return ""
    aside = "; ".join(part for part in (line.role, *details) if part)
    return f"{main or NAMELESS} ({aside})" if aside else main


def answer_text(answer: Answer, keys: Keys) -> str:
    lines = [line_text(line, keys) for line in answer]
    return "\n".join(line for line in lines if line)


def _typed(key: str, keys: Keys) -> str:
    return keys.text(key) if key else ""
