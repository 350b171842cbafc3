"""The one Markdown parser.

It starts with no rules, so raw HTML, pictures, entities, backslashes, indents, `---` and `[x]: y` are all plain text.
"""

import re

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt

from campaigns.markdown import blocks, inlines

WEB_ADDRESS = re.compile(r"https?://[^/\s]", re.IGNORECASE)


class Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("zero", {"linkify": True})
        self.enable(["list", "blockquote", "heading", "fence", "emphasis", "backticks", "link", "newline", "linkify"])
        # "Done.It" and "ann@example.org" are no addresses.
        self.linkify = LinkifyIt(options={"fuzzy_link": False, "fuzzy_email": False})

        # `alt` lists the blocks that a rule can interrupt.
        self.block.ruler.at("list", blocks.list_block, {"alt": ["paragraph", "blockquote"]})
        self.block.ruler.at("blockquote", blocks.quote, {"alt": ["paragraph", "blockquote", "list"]})
        self.block.ruler.at("heading", blocks.heading, {"alt": ["paragraph", "blockquote"]})
        self.block.ruler.at("fence", blocks.fence, {"alt": ["paragraph", "blockquote", "list"]})
        self.block.ruler.before("list", "end_of_list", blocks.end_of_list, {"alt": ["list"]})
        self.block.ruler.before("list", "end_of_item", blocks.end_of_item, {"alt": ["paragraph"]})
        self.block.ruler.at("paragraph", blocks.paragraph)

        self.inline.ruler.at("emphasis", inlines.emphasis)
        self.inline.ruler.at("backticks", inlines.code)
        self.inline.ruler.at("link", inlines.link)
        self.inline.ruler.at("newline", inlines.line_break)

    def validateLink(self, url: str) -> bool:
        return bool(WEB_ADDRESS.match(url))

    def normalizeLinkText(self, link: str) -> str:
        """An address reads as it was typed."""
        return link


PARSER = Parser()
# Finds a text's paragraphs, lists and quotes, and leaves the words in each unread.
BLOCK_PARSER = Parser()
BLOCK_PARSER.core.ruler.enableOnly(["normalize", "block"])
