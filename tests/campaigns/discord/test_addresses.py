"""The check alone. Nothing here makes a connection."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from apocalypse.server import environment
from campaigns.discord.addresses import checked_address, described
from moves.rules.errors import Refused

HOOK = "webhooks/123456/Zq_to-ken"
CLEAN = f"https://discord.com/api/v10/{HOOK}"
LISTED = ["https://chat.example:8443"]


@pytest.mark.parametrize(
    "pasted",
    [
        f"https://discord.com/api/{HOOK}",
        f"  https://discord.com/api/v9/{HOOK}/\n",
        f"<https://discordapp.com/api/{HOOK}>",
        f"“https://ptb.discord.com/api/{HOOK}”",
        f"(https://canary.discordapp.com/api/{HOOK}?wait=false#top)",
        f"https://Discord.COM:443/api/{HOOK}",
    ],
)
def test_an_address_is_taken_as_people_paste_it(pasted):
    assert str(checked_address(pasted, [])) == CLEAN


def test_a_thread_is_kept_and_nothing_else_of_the_query():
    assert str(checked_address(f"{CLEAN}?wait=false&thread_id=77", [])) == f"{CLEAN}?thread_id=77"


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        f"discord.com/api/{HOOK}",
        f"http://discord.com/api/{HOOK}",
        f"https://discord.com.example/api/{HOOK}",
        f"https://notdiscord.com/api/{HOOK}",
        f"https://cdn.discord.com/api/{HOOK}",
        f"https://discord.com./api/{HOOK}",
        f"https://d\u0456scord.com/api/{HOOK}",
        f"https://discord\u3002com/api/{HOOK}",
        f"https://xn--/api/{HOOK}",
        f"https://discord.com@other.example/api/{HOOK}",
        f"https://someone:word@discord.com/api/{HOOK}",
        f"https://other.example\\.discord.com/api/{HOOK}",
        f"https://other.example#discord.com/api/{HOOK}",
        f"https://discord.com:8443/api/{HOOK}",
        f"https://discord.com:Zq/api/{HOOK}",
        f"https://disc\tord.com/api/{HOOK}",
        f"https://discord.com/other/../api/{HOOK}",
        f"https://discord.com/api/{HOOK}/%2e%2e/%2e%2e",
        f"https://discord.com/api/{HOOK}/github",
        f"https://discord.com/api/{HOOK}?thread_id=x",
        f"https://discord.com/api/{HOOK}?thread_id=1&thread_id=2",
        f"https://discord.com/api/{HOOK}{'n' * 500}",
        "https://discord.com/channels/1/2",
        "https://discord.com/api/webhooks/123456",
        f"https://chat.example/api/{HOOK}",
        f"http://chat.example:8443/api/{HOOK}",
        f"https://chat.example:8443/%2e%2e/{HOOK}",
    ],
)
def test_anything_else_is_refused_without_being_repeated(pasted):
    with pytest.raises(Refused) as refusal:
        checked_address(pasted, LISTED)
    assert "Zq" not in str(refusal.value)


def test_a_listed_origin_keeps_its_own_path():
    address = "https://chat.example:8443/hooks/Zq.token"
    assert str(checked_address(address, LISTED)) == address
    assert described(address) == "webhook at chat.example:8443"


PIECES = ["discord.com", "other.example", f"/api/{HOOK}", *"/\\@:.#?%[]&= ", "443", "..", "%2f", "thread_id=1"]


@given(st.lists(st.sampled_from(PIECES), max_size=3), st.lists(st.sampled_from(PIECES), max_size=3))
def test_whatever_passes_leads_to_discord_and_passes_again(before, after):
    try:
        url = checked_address("".join(["https://", *before, f"discord.com/api/{HOOK}", *after]), [])
    except Refused:
        return
    assert str(url).startswith(CLEAN)
    assert checked_address(str(url), []) == url


def test_the_hosts_list_is_read_as_origins(monkeypatch):
    monkeypatch.setenv("APOCALYPSE_WEBHOOK_ORIGINS", " https://Chat.example:443/, http://[::1]:9000,")
    origins = environment.webhook_origins()
    assert origins == ["https://chat.example", "http://[::1]:9000"]
    assert checked_address("http://[::1]:9000/hook", origins).port == 9000


@pytest.mark.parametrize("given", ["chat.example", "*", f"https://chat.example/{HOOK}", "ftp://chat.example"])
def test_a_bad_list_is_a_clear_error(monkeypatch, given):
    monkeypatch.setenv("APOCALYPSE_WEBHOOK_ORIGINS", f"https://fine.example,{given}")
    with pytest.raises(
        ImproperlyConfigured, match=r"APOCALYPSE_WEBHOOK_ORIGINS must look like .* Number 2 isn’t one\.$"
    ):
        environment.webhook_origins()
