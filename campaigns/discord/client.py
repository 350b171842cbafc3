"""The one place where a request leaves the server. No exception from it gets out, as one could hold the address."""

import asyncio
import logging
import ssl
from functools import cache

import httpx
from django.conf import settings

from campaigns.discord.addresses import checked_address
from campaigns.discord.answers import Answer, Verdict, read_answer
from campaigns.discord.posts import Post
from moves.rules.errors import Refused

# For the whole exchange, so that an answer that trickles in can't outlast the sender's lease.
PATIENCE_SECONDS = 10.0
MOST_BYTES_READ = 64_000
HEADERS = {
    # The form that Discord requires: an address for the client library, and its version.
    "User-Agent": f"DiscordBot (https://www.python-httpx.org, {httpx.__version__}) ApocalypseTable",
    # A compressed answer could unpack to any size.
    "Accept-Encoding": "identity",
}
NO_LONGER_ALLOWED = "This server’s host no longer lets it post to that address."

logger = logging.getLogger(__name__)
# Below this level it logs an answer's headers, where a redirect may repeat the address.
logging.getLogger("httpcore").setLevel(logging.WARNING)


def send(address: str, message_id: str, post: Post | None) -> Answer:
    """Creates the post, or edits the message with this id. With no post, it deletes that message."""
    try:
        url = checked_address(address, settings.WEBHOOK_ORIGINS)
    except Refused:
        return Answer(Verdict.STOPPED, NO_LONGER_ALLOWED)
    try:
        return asyncio.run(_exchange(_request(url, message_id, post)))
    except TimeoutError:
        return Answer(Verdict.FAILED, "Discord didn’t answer in time.")
    except (httpx.HTTPError, OSError):
        return Answer(Verdict.FAILED, "Discord couldn’t be reached.")
    except Exception as error:
        logger.error("Couldn’t send a post to Discord (%s).", type(error).__name__)
        return Answer(Verdict.FAILED, "This server couldn’t send a post.")


def _request(url: httpx.URL, message_id: str, post: Post | None) -> httpx.Request:
    if message_id:
        url = url.copy_with(path=f"{url.path.removesuffix('/')}/messages/{message_id}")
    if post is None:
        return httpx.Request("DELETE", url, headers=HEADERS)
    body = post.as_json()
    if message_id:
        return httpx.Request("PATCH", url, headers=HEADERS, json=body)
    # Only with `wait` does Discord say whether it kept the post, and under which id.
    return httpx.Request("POST", url.copy_set_param("wait", "true"), headers=HEADERS, json=body)


async def _exchange(request: httpx.Request) -> Answer:
    # A transport, and not a client: it follows no redirect, logs no address and takes no proxy from the environment.
    async with httpx.AsyncHTTPTransport(verify=_certificates()) as transport, asyncio.timeout(PATIENCE_SECONDS):
        response = await transport.handle_async_request(request)
        body = b""
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > MOST_BYTES_READ:
                break
    return read_answer(response.status_code, response.headers, body, is_new_post=request.method == "POST")


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
