"""A table's own words for a move, kept as text by path: {"full.text": "…", "lists.options.0.text": "…"}."""

from collections.abc import Iterator, Mapping
from typing import Any

from moves.rules.schema import Move


def passages(move: Move) -> Iterator[tuple[str, str, str]]:
    """Each passage that can be reworded: its path, its label and its text."""
    yield "name", "Name", move.name
    yield "when", "Trigger", move.when
    yield "text", "Explanation", move.text
    for band, result in move.results:
        yield f"{band}.text", band.range, result.text
    if not move.stat:
        yield "use.text", "When it’s used", move.use.text
    count = 0
    for name, options in move.lists.items():
        for index, option in enumerate(options):
            count += 1
            yield f"lists.{name}.{index}.text", f"Option {count}", option.text
    for index, variant in enumerate(move.variants):
        yield f"variants.{index}.name", f"Variant {index + 1}", variant.name
        yield f"variants.{index}.option.text", f"Variant {index + 1}’s option", variant.option.text
    if move.no_roll_if:
        yield "use.text", "With no roll", move.use.text


def reword(move: Move, words: Mapping[str, str]) -> Move:
    """Paths that the move no longer has are passed over."""
    content = move.model_dump()
    for path, _, _ in passages(move):
        if path in words:
            _set_text(content, path, words[path])
    return Move.model_validate(content)


def _set_text(content: dict[str, Any], path: str, text: str) -> None:
    *steps, field = path.split(".")
    container: Any = content
    for step in steps:
        key = int(step) if isinstance(container, tuple) else step
        container = container[key]
    container[field] = text
