"""Draws what people write as Markdown. What is stored is always the text as it was typed."""

from campaigns.markdown.drawing import has_formatting, plain_words, render, render_start

__all__ = ["has_formatting", "plain_words", "render", "render_start"]
