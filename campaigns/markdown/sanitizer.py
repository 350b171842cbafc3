"""The last word on what HTML a person's text can become, whatever the parser made of it."""

import re

import nh3

# A path is only ever a name's link, as the parser takes none from people.
ADDRESS_OR_PATH = re.compile(r"https?://|/(?![/\\])", re.IGNORECASE)


def _checked(tag: str, attribute: str, value: str) -> str | None:
    return None if attribute == "href" and not ADDRESS_OR_PATH.match(value) else value


SANITIZER = nh3.Cleaner(
    tags={"a", "blockquote", "br", "code", "em", "li", "ol", "p", "pre", "strong", "ul"},
    attributes={"*": set(), "a": {"href"}, "li": {"value"}, "ol": {"start"}},
    tag_attribute_values={
        "a": {"target": {"_blank"}},
        "blockquote": {"dir": {"auto"}},
        "ol": {"dir": {"auto"}},
        "ul": {"dir": {"auto"}},
    },
    allowed_classes={
        "a": {"markdown-name"},
        "p": {"prose", "markdown-heading", "markdown-gap"},
        "pre": {"prose"},
        "ul": {"markdown-dashes"},
    },
    attribute_filter=_checked,
    url_schemes={"http", "https"},
    # A page's address is private, so no other site may learn it.
    link_rel="noopener noreferrer nofollow",
)
