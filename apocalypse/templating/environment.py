"""The Jinja environment that Django's backend draws every template with."""

from collections.abc import MutableMapping
from typing import Any

from django.templatetags.static import static
from django.utils.safestring import SafeString
from jinja2 import Environment, StrictUndefined

from apocalypse.screens.page import Page
from apocalypse.templating import limits
from apocalypse.templating.drawings import CLOCK_SEGMENTS, DIE_PIPS
from apocalypse.templating.filters import FILTERS
from apocalypse.templating.isolating import IsolateText
from apocalypse.templating.whitespace import TrimWhitespace
from campaigns.addresses import url
from sheets.models import Character


class FixedGlobalsEnvironment(Environment):
    """For globals that are all set before any template is loaded."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which it walks in Python for every drawing and every import of a macro.
        return {**self.globals, **(d or {})}


def draw_region(page: Page, name: str, character: Character | None = None) -> SafeString:
    return page.draw_region(name, character)


def create(**options: Any) -> Environment:
    """Django's options turn on autoescaping, and reloading when DEBUG is set."""
    options["undefined"] = StrictUndefined
    # Keeps every template, in a plain dictionary. There are only a few hundred.
    options["cache_size"] = -1
    environment = FixedGlobalsEnvironment(extensions=[TrimWhitespace, IsolateText], **options)
    environment.filters.update(FILTERS)
    environment.globals.update(
        url=url,
        static=static,
        draw_region=draw_region,
        limits=limits,
        CLOCK_SEGMENTS=CLOCK_SEGMENTS,
        DIE_PIPS=DIE_PIPS,
    )
    return environment
