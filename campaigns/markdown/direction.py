"""Does for parsed text what `isolate_prose` does for plain text, where one line may be several tokens."""

from markdown_it.token import Token

from campaigns import text_direction

LINE_START = text_direction.RIGHT_TO_LEFT_MARK + text_direction.RIGHT_TO_LEFT_ISOLATE


def isolated(line: list[Token]) -> list[Token]:
    if not text_direction.isolate_prose("".join(token.content for token in line)).startswith(LINE_START):
        return [token.copy(content=text_direction.isolate(token.content)) if token.content else token for token in line]
    for token in line:
        token.content = text_direction.CONTROL.sub("", token.content)
    return [_text(LINE_START), *line, _text(text_direction.END_OF_ISOLATE)]


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)
