"""From pasted text to the sheets that its links hold. Nothing is fetched."""

from apocalypse.imports.pasted import Link, links_in
from apocalypse.imports.source import Found, Source
from apocalypse.imports.tznind.links import Tznind
from moves.rules.errors import Refused
from moves.rules.schema import Edition
from moves.rules.words import listed

SOURCES: tuple[Source, ...] = (Tznind(),)
MOST_LINKS = 20


def read_pasted(text: str, rules: Edition) -> list[tuple[Source, Found]]:
    """Each character once. Links to other sites are passed over, as the chat around them is."""
    links = [(source, link) for link in dict.fromkeys(links_in(text)) if (source := _source_of(link))]
    if not links:
        sites = listed(source.name for source in SOURCES)
        raise Refused(
            f"That isn’t a link to a character on {sites}. Open the sheet there, and copy its whole address, "
            "with all that follows the question mark."
        )
    if len(links) > MOST_LINKS:
        raise Refused(f"That is {len(links)} links. Paste up to {MOST_LINKS} at a time.")
    characters: list[tuple[Source, Found]] = []
    for place, (source, link) in enumerate(links, start=1):
        try:
            character = (source, source.read(link, rules))
        except Refused as refused:
            if len(links) == 1:
                raise
            raise Refused(f"Link {place} of {len(links)}: {refused} Nobody was brought in.") from refused
        if character not in characters:
            characters.append(character)
    return characters


def _source_of(link: Link) -> Source | None:
    return next((source for source in SOURCES if source.claims(link)), None)
