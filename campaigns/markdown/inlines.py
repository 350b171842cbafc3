"""Which marks within a line make emphasis, code or a link. As with blocks, a doubtful one stays text."""

import re

from markdown_it import rules_inline
from markdown_it.rules_inline import StateInline

# Chinese, Japanese and Korean put no space beside a word.
UNSPACED = "\u3000-\u9fff\uac00-\ud7af\uff00-\uffef"
BEFORE_A_WORD = re.compile(rf"""[\s(\["'“‘«„¿¡—–…/*_{UNSPACED}]|^$""")
AFTER_A_WORD = re.compile(rf"[\W_{UNSPACED}]|^$")
# Not a box like [_] or (*), or a key like "*=stolen".
START_OF_WORDS = re.compile(r"[*_]{1,4}[^\s*_)\]=:,;/|]")
CODE = re.compile(r"`[^`\s](?:[^`\n]*[^`\s])?`(?![`\w])")
# It has words, is on one line, and has no title, which would be hidden.
LINK = re.compile(r"\[(?!\s)[^\[\]\n]+\]\(https?://(?:[^\s()\\]|\([^\s()\\]*\))+\)", re.IGNORECASE)


def _starts_a_word(state: StateInline) -> bool:
    return bool(BEFORE_A_WORD.match(state.src[state.pos - 1 : state.pos]))


def emphasis(state: StateInline, silent: bool) -> bool:
    """Only around whole words, so 2*3*4, ^_^ and a blank like ____ keep their marks."""
    if state.src[state.pos] not in "*_":
        return False
    start = state.pos
    may_open = _starts_a_word(state) and bool(START_OF_WORDS.match(state.src, start))
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    may_close = bool(AFTER_A_WORD.match(state.src[state.pos : state.pos + 1]))
    is_a_blank = state.src.startswith("__", start)
    for mark in state.delimiters[start - state.pos :]:
        mark.open = mark.open and may_open and not is_a_blank
        mark.close = mark.close and may_close and not is_a_blank
    return True


def code(state: StateInline, silent: bool) -> bool:
    """Not where a backtick stands for an apostrophe."""
    is_code = CODE.match(state.src, state.pos, state.posMax) and _starts_a_word(state)
    return bool(is_code) and rules_inline.backtick(state, silent)


def link(state: StateInline, silent: bool) -> bool:
    return bool(LINK.match(state.src, state.pos)) and rules_inline.link(state, silent)


def line_break(state: StateInline, silent: bool) -> bool:
    """Unlike the parser's own rule, keeps the spaces on both sides."""
    if state.src[state.pos] != "\n":
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos += 1
    return True
