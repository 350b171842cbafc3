"""Draws what people write as Markdown. What is stored is always the text as it was typed."""

from campaigns.markdown.drawing import plain_words, render
from campaigns.markdown.names import NameLink

__all__ = ["NameLink", "plain_words", "render"]
