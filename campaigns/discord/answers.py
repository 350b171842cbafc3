"""What an answer from Discord means. Its words are never kept, since they could repeat the address."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from http import HTTPStatus

from campaigns.discord.addresses import DISCORD_ID

# Discord's own error codes.
UNKNOWN_CHANNEL = 10003
UNKNOWN_WEBHOOK = 10015
BLOCKED_BY_CLOUDFLARE = 40333
INVALID_TOKEN = 50027
FORUM_NEEDS_THREAD = 220001

DELETED = "Discord says that the webhook has been deleted."
INVALID = "Discord says that the webhook’s address isn’t valid."
REASONS_TO_STOP = {
    UNKNOWN_CHANNEL: "Discord says that the channel or thread is gone.",
    UNKNOWN_WEBHOOK: DELETED,
    INVALID_TOKEN: INVALID,
    FORUM_NEEDS_THREAD: "That channel is a forum. Add ?thread_id= and a thread’s id to the webhook’s address.",
}

SECONDS_IF_UNSAID = 5.0
SHORTEST_WAIT = 0.1
LONGEST_WAIT = 24 * 60 * 60.0


class Verdict(Enum):
    DONE = auto()
    # Send the same again, after the time that Discord asked for.
    LIMITED = auto()
    # Send the same again, waiting longer each time.
    FAILED = auto()
    # Give up on this post, and go on to the next.
    SKIPPED = auto()
    # Someone deleted the post in Discord. The webhook is fine.
    POST_GONE = auto()
    # Never use this address again.
    STOPPED = auto()


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    # For the MC.
    trouble: str = ""
    message_id: str = ""
    seconds_to_wait: float = 0
    # The wait is for this whole server, and not only for this webhook.
    is_global: bool = False


def read_answer(status: int, headers: Mapping[str, str], body: bytes, *, is_new_post: bool) -> Answer:
    fields = _fields_in(body)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return _limited(headers, fields)
    answer = _judged(status, fields, is_new_post)
    if headers.get("X-RateLimit-Remaining") == "0":
        return replace(answer, seconds_to_wait=_seconds(headers.get("X-RateLimit-Reset-After")))
    return answer


def _judged(status: int, fields: dict[str, object], is_new_post: bool) -> Answer:
    if 200 <= status < 300:
        message_id = str(fields.get("id"))
        return Answer(Verdict.DONE, message_id=message_id if DISCORD_ID.fullmatch(message_id) else "")
    if 300 <= status < 400:
        return Answer(Verdict.FAILED, f"The address answered with a redirect ({status}), which is never followed.")
    if status >= 500 or status == HTTPStatus.REQUEST_TIMEOUT:
        return Answer(Verdict.FAILED, f"Discord had a fault of its own ({status}).")

    given_code = fields.get("code")
    code = given_code if isinstance(given_code, int) else 0
    if code in REASONS_TO_STOP:
        return Answer(Verdict.STOPPED, REASONS_TO_STOP[code])
    if status == HTTPStatus.UNAUTHORIZED:
        return Answer(Verdict.STOPPED, INVALID)
    if status == HTTPStatus.NOT_FOUND:
        return Answer(Verdict.STOPPED, DELETED) if is_new_post else Answer(Verdict.POST_GONE)
    if status == HTTPStatus.FORBIDDEN and code in (0, BLOCKED_BY_CLOUDFLARE):
        return Answer(Verdict.FAILED, "Discord is turning this server away (403).")
    return Answer(Verdict.SKIPPED, f"Discord refused a post ({status}), so it was skipped.")


def _limited(headers: Mapping[str, str], fields: dict[str, object]) -> Answer:
    asked = max(_seconds(fields.get("retry_after")), _seconds(headers.get("Retry-After")))
    seconds = asked or _seconds(headers.get("X-RateLimit-Reset-After")) or SECONDS_IF_UNSAID
    is_global = fields.get("global") is True or headers.get("X-RateLimit-Global") == "true"
    return Answer(Verdict.LIMITED, seconds_to_wait=max(seconds, SHORTEST_WAIT), is_global=is_global)


def _fields_in(body: bytes) -> dict[str, object]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _seconds(given: object) -> float:
    """Zero if it isn't a length of time."""
    try:
        seconds = float(str(given))
    except ValueError:
        return 0
    return min(seconds, LONGEST_WAIT) if math.isfinite(seconds) and seconds > 0 else 0
