"""The last word on what HTML a person's text can become, whatever the parser made of it."""

import nh3

SANITIZER = nh3.Cleaner(
    tags={"a", "blockquote", "br", "code", "em", "li", "ol", "p", "pre", "strong", "ul"},
    attributes={"*": set(), "a": {"href"}, "li": {"value"}},
    tag_attribute_values={
        "a": {"target": {"_blank"}},
        "blockquote": {"dir": {"auto"}},
        "ol": {"dir": {"auto"}},
        "ul": {"dir": {"auto"}},
    },
    allowed_classes={
        "a": {"markdown-lone-link", "markdown-worded-link"},
        "p": {"prose", "markdown-heading", "markdown-gap"},
        "pre": {"prose"},
        "ul": {"markdown-dashes"},
    },
    url_relative="deny",
    url_schemes={"http", "https"},
    # A page's address is private, so no other site may learn it.
    link_rel="noopener noreferrer nofollow",
)
