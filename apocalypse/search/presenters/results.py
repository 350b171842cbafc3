"""A search's results, as the page and the dialog list them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString

from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.search import queries, words
from apocalypse.search.excerpts import excerpt
from apocalypse.search.findable import Findable, Group, Passage
from apocalypse.search.forms import LONGEST_QUERY, Search
from campaigns.markdown import plain_words
from campaigns.models import Seat
from sheets.models import Character
from sheets.rolls.presenters.buttons import MoveButton, present_move_button
from sheets.rolls.presenters.moves import SheetMove

FIRST_FEW = 5
FIRST_FEW_IN_THE_LOG = 10
PAGE_OF_THE_LOG = 50
MOST_EXCERPTS = 3
LOG_IS_BEHIND = "The latest entries of the log weren’t searched: the server’s disk is full or failing."


@dataclass(frozen=True)
class Excerpt:
    label: str
    html: SafeString


@dataclass(frozen=True)
class Result:
    title: SafeString
    caption: str
    excerpts: list[Excerpt]
    url: str
    opens_a_dialog: bool
    # Set for a move that the viewer can make.
    button: MoveButton | None


@dataclass(frozen=True)
class Section:
    heading: str
    results: list[Result]
    # Both are empty if these are all there are.
    more_label: str = ""
    more_url: str = ""


@dataclass(frozen=True)
class Results:
    # What a screen reader hears as they change. With no sections, everyone reads it.
    status: str
    sections: Sequence[Section] = ()
    warning: str = ""
    # Set if only one group was searched.
    everywhere_url: str = ""


def present_results(
    seat: Seat, snapshot: TableSnapshot, search: Search, character: Character | None, beside_moves: bool = False
) -> Results:
    """`beside_moves` is for the dialog, which lists the matching moves itself."""
    if not search.query:
        return Results("")
    if len(search.query) > LONGEST_QUERY:
        return Results(f"That is too long to search for. Use up to {LONGEST_QUERY} characters.")
    prefixes = words.prefixes_in(search.query)
    if not prefixes:
        return Results("Type a word or a number. Punctuation isn’t searched.")

    listing = Listing(seat, search, prefixes, character)
    cast = snapshot.characters.values()
    sections: dict[Group, Section] = {}
    warning = ""

    if search.covers_things:
        for group, things in queries.find_things(seat, cast, prefixes, character).items():
            is_listed_already = beside_moves and group is Group.MOVES
            if search.covers(group) and not is_listed_already:
                sections[group] = listing.of_things(group, things)

    if search.covers(Group.LOG):
        most = PAGE_OF_THE_LOG if search.group else FIRST_FEW_IN_THE_LOG
        matches = queries.find_in_the_log(seat, cast, prefixes, most, search.before)
        if matches.found:
            sections[Group.LOG] = listing.of_the_log(matches)
        if matches.is_behind:
            warning = LOG_IS_BEHIND

    in_order = [sections[group] for group in Group if group in sections]
    return Results(
        status=_status(in_order, search, beside_moves),
        sections=in_order,
        warning=warning,
        everywhere_url=listing.url() if search.group else "",
    )


def _status(sections: list[Section], search: Search, beside_moves: bool) -> str:
    if not sections and search.group:
        return f"Nothing under “{search.group.value}” has all of those words."
    if not sections:
        nothing = "Apart from moves, nothing" if beside_moves else "Nothing"
        return f"{nothing} has all of those words. Try fewer, or just the start of one."
    count = sum(len(section.results) for section in sections)
    if any(section.more_url for section in sections):
        return f"More than {count} results"
    return "1 result" if count == 1 else f"{count} results"


@dataclass(frozen=True)
class Listing:
    """Turns what one search found into sections."""

    seat: Seat
    search: Search
    prefixes: list[str]
    character: Character | None

    def of_things(self, group: Group, things: list[Findable]) -> Section:
        if self.search.group or len(things) <= FIRST_FEW:
            return Section(group.value, self._results(things))
        return Section(group.value, self._results(things[:FIRST_FEW]), f"All {len(things)}", self.url(only=group.key))

    def of_the_log(self, matches: queries.LogMatches) -> Section:
        results = self._results(matches.found)
        if matches.continues_before is None:
            return Section(Group.LOG.value, results)
        more_url = self.url(only=Group.LOG.key, before=str(matches.continues_before))
        return Section(Group.LOG.value, results, "Earlier entries", more_url)

    def url(self, **more: str) -> str:
        return reverse("search", args=[self.seat.table_id], query={"q": self.search.query, **more})

    def _results(self, things: list[Findable]) -> list[Result]:
        buttons = self._move_buttons([thing.id for thing in things if thing.group is Group.MOVES])
        return [self._result(thing, buttons.get(thing.id)) for thing in things]

    def _move_buttons(self, keys: list[str]) -> dict[str, MoveButton]:
        if self.character is None or not keys:
            return {}
        sheet, moves = self.character.sheet, self.seat.table.rules.moves
        return {key: present_move_button(SheetMove(moves[key], sheet), self.character) for key in keys}

    def _result(self, thing: Findable, button: MoveButton | None) -> Result:
        destination = thing.destination
        arguments = [self.seat.table_id, *destination.arguments]
        matched = _passages_that_match(thing, self.prefixes)
        # If the title has all the words, the first passage says what the thing is.
        passages = matched or [passage for passage in thing.passages if passage.text.strip()][:1]
        element_id = (matched[0].element_id if matched else "") or destination.element_id
        # static/js/search-result.js reads it.
        fragment = f"show-{element_id}" if element_id else None
        return Result(
            title=excerpt(thing.title, self.prefixes),
            caption=thing.caption,
            excerpts=[Excerpt(passage.label, excerpt(self._words(passage), self.prefixes)) for passage in passages],
            url=reverse(destination.route, args=arguments, query=destination.query, fragment=fragment),
            opens_a_dialog=destination.is_dialog,
            button=button,
        )

    def _words(self, passage: Passage) -> str:
        """Without its formatting marks, unless that would hide a match, as in a link's address."""
        if not passage.is_markdown:
            return passage.text
        plain = plain_words(passage.text)
        return plain if words.has_all(words.prefixes_found(self.prefixes, passage.text), plain) else passage.text


def _passages_that_match(thing: Findable, prefixes: Collection[str]) -> list[Passage]:
    """The fewest that show the words which the title doesn't."""
    unshown = set(prefixes) - words.prefixes_found(prefixes, thing.title)
    if not unshown:
        return []
    matched = {passage: words.prefixes_found(unshown, passage.text) for passage in thing.passages}
    shown: list[Passage] = []
    while matched and unshown and len(shown) < MOST_EXCERPTS:
        best = max(matched, key=lambda passage: len(matched[passage] & unshown))
        shown.append(best)
        unshown -= matched.pop(best)
    return shown
