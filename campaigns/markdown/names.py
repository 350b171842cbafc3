"""Turns the `@names` that the caller lists into links."""

from typing import NamedTuple

from markdown_it.rules_inline import StateInline


class NameLink(NamedTuple):
    written: str  # as it stands in the text, starting with "@"
    label: str  # drawn in its place
    url: str = ""  # a path of this site. Without one, the label is plain words.


def name_link(state: StateInline, silent: bool) -> bool:
    """An inline rule, so a name in code or in an address is left alone, and a name's own `*` is no emphasis."""
    if state.src[state.pos] != "@" or state.src[state.pos - 1 : state.pos].isalnum():
        return False
    found = [name for name in state.env["names"] if _stands_here(name, state)]
    if not found:
        return False
    name = max(found, key=lambda name: len(name.written))
    if not silent:
        is_link = name.url and not state.linkLevel
        if is_link:
            state.push("link_open", "a", 1).attrs = {"href": name.url, "class": "markdown-name"}
        state.push("text", "", 0).content = name.label
        if is_link:
            state.push("link_close", "a", -1)
    state.pos += len(name.written)
    return True


def _stands_here(name: NameLink, state: StateInline) -> bool:
    end = state.pos + len(name.written)
    word_goes_on = name.written[-1:].isalnum() and state.src[end : end + 1].isalnum()
    return state.src.startswith(name.written, state.pos, state.posMax) and not word_goes_on
