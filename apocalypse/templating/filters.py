"""The filters that templates have besides Jinja's own."""

from collections.abc import Callable

from django.template import defaultfilters
from django.utils.text import capfirst

from campaigns import markdown, text_direction
from moves.rules import harm, words


def true_or_false(flag: object) -> str:
    """For ARIA attributes, which take these two words."""
    return "true" if flag else "false"


def _is_html(value: object) -> bool:
    """HTML comes from a macro or a region, which has isolated its own text."""
    return hasattr(value, "__html__")


def isolate(value: object) -> object:
    # This runs for nearly everything that is printed, and most of that is plain.
    if isinstance(value, str) and value.isascii():
        return value
    return value if _is_html(value) else text_direction.isolate(str(value))


def isolate_prose(value: object) -> object:
    return value if _is_html(value) else text_direction.isolate_prose(str(value))


def linebreaks(text: str) -> str:
    return defaultfilters.linebreaks_filter(text_direction.isolate_prose(text))


def linebreaksbr(text: str) -> str:
    return defaultfilters.linebreaksbr(text_direction.isolate_prose(text))


FILTERS: dict[str, Callable[..., object]] = {
    "capfirst": capfirst,
    "date": defaultfilters.date,
    "linebreaks": linebreaks,
    "linebreaksbr": linebreaksbr,
    "pluralize": defaultfilters.pluralize,
    "slugify": defaultfilters.slugify,
    "truncatechars": defaultfilters.truncatechars,
    "agreeing": words.agreeing,
    "has_formatting": markdown.has_formatting,
    "hour": harm.hour,
    "isolate": isolate,
    "isolate_prose": isolate_prose,
    "markdown": markdown.render,
    "markdown_start": markdown.render_start,
    "number": words.number,
    "plain_words": markdown.plain_words,
    "possessive": words.possessive,
    "signed": words.signed,
    "spelt": words.spelt,
    "stat_name": words.stat_name,
    "true_or_false": true_or_false,
    "with_the": words.with_the,
}
