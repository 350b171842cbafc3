"""Which addresses the server may post to. Nothing here makes a connection, and no message repeats an address."""

import re
from collections.abc import Collection

import httpx

from moves.rules.errors import Refused

DISCORD = "https://discord.com"
DISCORD_ORIGINS = {
    f"https://{release}{domain}" for release in ("", "ptb.", "canary.") for domain in ("discord.com", "discordapp.com")
}
WEBHOOK_PATH = re.compile(r"/api(?:/v\d{1,2})?/webhooks/(\d{1,20}/[\w-]+)", re.ASCII)
# With no version, Discord answers as an old one, whose rules for waiting differ.
CURRENT_PATH = "/api/v10/webhooks/"
# No escapes, no empty segment, and none that starts with a dot.
PLAIN_PATH = re.compile(r"(?:/[\w-][\w.-]*)*", re.ASCII)
DISCORD_ID = re.compile(r"[0-9]{1,20}")

LONGEST = 500
# What a chat or a document leaves around an address that is copied from it.
WRAPPING = " \t\r\n\u00a0\u200b\u200e\u200f\ufeff<>()[]\"'`“”‘’"
# Parsers disagree about what these mean, or tidy them away. No webhook's address has any.
AMBIGUOUS = re.compile(r"[^!-~]|[\\@]|/\.")

HOW_TO_COPY = "In Discord, open the channel’s settings, then Integrations, and copy the webhook’s URL."
NOT_AN_ADDRESS = f"That isn’t a webhook’s address. {HOW_TO_COPY}"
NOT_ALLOWED = (
    "This server posts only to addresses that start with https://discord.com/, "
    "or that its host lists in APOCALYPSE_WEBHOOK_ORIGINS."
)
NOT_A_WEBHOOK = f"That is an address at Discord, but not a webhook’s. {HOW_TO_COPY}"
BAD_THREAD = "The thread_id in that address must be one number: the thread’s id."


def checked_address(pasted: str, listed_origins: Collection[str]) -> httpx.URL:
    """The address to post to. It is rebuilt from the parts that were checked, by the parser that the client uses."""
    url = _parsed(pasted.strip(WRAPPING))
    origin = origin_of(url)
    path = url.raw_path.decode().partition("?")[0].removesuffix("/")
    if origin in DISCORD_ORIGINS:
        webhook = WEBHOOK_PATH.fullmatch(path)
        if not webhook:
            raise Refused(NOT_A_WEBHOOK)
        return httpx.URL(DISCORD + CURRENT_PATH + webhook[1], params=_thread_in(url))
    if origin not in listed_origins:
        raise Refused(NOT_ALLOWED)
    if not PLAIN_PATH.fullmatch(path):
        raise Refused(NOT_AN_ADDRESS)
    return httpx.URL(origin + path, params=_thread_in(url))


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def described(address: str) -> str:
    """Enough to tell one webhook from another, with none of its token."""
    url = httpx.URL(address)
    webhook = WEBHOOK_PATH.fullmatch(url.path)
    number = f" …{webhook[1].partition('/')[0][-4:]}" if webhook else ""
    thread = ", in a thread" if url.params else ""
    return f"webhook{number} at {url.netloc.decode()}{thread}"


def _parsed(text: str) -> httpx.URL:
    if len(text) > LONGEST or AMBIGUOUS.search(text):
        raise Refused(NOT_AN_ADDRESS)
    try:
        url = httpx.URL(text)
        has_host = bool(url.host)
    except (httpx.InvalidURL, ValueError):
        # The parser's own message may quote the address.
        raise Refused(NOT_AN_ADDRESS) from None
    if not has_host:
        raise Refused(NOT_AN_ADDRESS)
    return url


def _thread_in(url: httpx.URL) -> dict[str, str] | None:
    threads = url.params.get_list("thread_id")
    if not threads:
        return None
    if len(threads) > 1 or not DISCORD_ID.fullmatch(threads[0]):
        raise Refused(BAD_THREAD)
    return {"thread_id": threads[0]}
