"""The address of a route, for code that draws many of them."""

from functools import lru_cache

from django.urls import reverse

# Enough for the pages of several large tables, in about 3 MB.
MOST_ADDRESSES_KEPT = 10_000


@lru_cache(maxsize=MOST_ADDRESSES_KEPT, typed=True)
def url(name: str, *arguments: str | int) -> str:
    """A page has hundreds, nearly all the same as last time, and routes never change while the server runs."""
    return reverse(name, args=arguments)
