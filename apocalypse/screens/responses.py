"""Answers a request with a whole live page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from apocalypse.screens.layout import present_layout
from apocalypse.screens.page import Page


def render_page(request: HttpRequest, page: Page, template: str, **context: object) -> HttpResponse:
    response = render(request, template, {"page": page, "layout": present_layout(page), **context})
    # static/js/socket.js reads it.
    response["X-Footing"] = page.viewer.access_state if page.viewer else ""
    return response
