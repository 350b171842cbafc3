from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=8192)
def route(name: str, *arguments: object) -> str:
    """`reverse`, remembered, for what is drawn again on every roll. Templates have it as `{% route %}`."""
    return reverse(name, args=arguments)
