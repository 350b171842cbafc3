"""Which lines start a list, a quote, a heading or a block of code.

People also write plain text here, so each of the parser's rules applies only where it is clearly meant.
"""

import re
from collections.abc import Callable

from markdown_it import rules_block
from markdown_it.rules_block import StateBlock

Rule = Callable[[StateBlock, int, int, bool], bool]

# Deeper than this, marks stay text. The parser would drop whatever lay past its own limit.
DEEPEST = 8

# Not "+ 1 forward", "- 1", "* * *", "007. Bond" or "2) Run".
LIST_ITEM = re.compile(r"(?:- +(?![\d-])|\* +|[1-9]\d{0,2}\. +)(?![-*] )(?![-*]$)\S")
NEXT_ITEM = re.compile(r"(?:[-*]|[1-9]\d{0,2}\.) +\S")
# Not ">_<" or "> 3".
QUOTE = re.compile(r"> +[^\d\s]")
QUOTE_GOES_ON = re.compile(r">(?: |$)")
# Not "#3", "# 3" or "# Hi #".
HEADING = re.compile(r"#{1,6} [^\d\s](?!.*#\s*$)")
# One mark can also mean "number", as in "# Of guns", "# Dead: 4" or "# Left?".
COUNT = re.compile(r"# (?:(?i:of)\b|[^\w\s*`\[]\s|.*[:=]\s*[\d?~]|.*\?\s*$)")
# A line's only star, at the end of a word, as in "a rifle* and a knife".
FOOTNOTE_CALL = re.compile(r"^[^*\n]*[^*\s]\*(?!\w)[^*\n]*$", re.MULTILINE)
FENCE = re.compile(r"```\w*\s*$")


def _line(state: StateBlock, number: int) -> str:
    """Without its indent, or the marks of the list or quote that it is in."""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _only_at(start: re.Pattern[str], rule: Rule) -> Rule:
    def narrowed(state: StateBlock, first: int, end: int, silent: bool) -> bool:
        return state.level < DEEPEST and bool(start.match(_line(state, first))) and rule(state, first, end, silent)

    return narrowed


def _quoted_lines(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A quote ends with its marks. Markdown would take the reply on the next line into it."""
    if silent:
        return True
    after = next((number for number in range(first, end) if not QUOTE_GOES_ON.match(_line(state, number))), end)
    line_max, state.lineMax = state.lineMax, after
    rules_block.blockquote(state, first, after, silent)
    state.lineMax = line_max
    return True


quote = _only_at(QUOTE, _quoted_lines)
_heading = _only_at(HEADING, rules_block.heading)
_new_list = _only_at(LIST_ITEM, rules_block.list_block)
_next_item = _only_at(NEXT_ITEM, rules_block.list_block)


def heading(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Not "# of guns" or "# wounded", where the mark is a word."""
    line = _line(state, first)
    is_a_count = line.startswith("# ") and (line[2:3].islower() or COUNT.match(line))
    return not is_a_count and _heading(state, first, end, silent)


def _is_a_footnote(state: StateBlock, number: int) -> bool:
    if not _line(state, number).startswith("*"):
        return False
    # Looked for once, however many stars follow.
    if "footnote_call" not in state.env:
        state.env["footnote_call"] = FOOTNOTE_CALL.search(state.src)
    call = state.env["footnote_call"]
    return call is not None and call.end() < state.bMarks[number]


def list_block(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Once a list has begun, "- 2 barter" is an item too. Its dash is still drawn."""
    if _is_a_footnote(state, first):
        return False
    is_in_a_list = silent and state.listIndent >= 0 and state.sCount[first] < state.blkIndent
    return (_next_item if is_in_a_list else _new_list)(state, first, end, silent)


def end_of_item(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A line that isn't indented under an item is no part of it. Markdown would take it in."""
    return silent and state.sCount[first] < state.blkIndent


def end_of_list(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Asked only whether a list stops here, which it does before a lone dash or a number like 007."""
    return silent and not NEXT_ITEM.match(_line(state, first))


def fence(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Only one that is closed, and has something in it."""
    if not FENCE.match(_line(state, first)):
        return False
    last = next((number for number in range(first + 1, end) if _line(state, number).startswith("```")), first)
    if last <= first + 1 or _line(state, last).rstrip() != "```":
        return False
    leaves_its_list = any(state.sCount[n] < state.blkIndent and not state.isEmpty(n) for n in range(first, last + 1))
    return not leaves_its_list and rules_block.fence(state, first, end, silent)


def paragraph(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Puts back the spaces that the parser trims from both ends."""
    rules_block.paragraph(state, first, end, silent)
    state.tokens[-2].content = state.getLines(first, state.line, state.blkIndent, False)
    return True
