"""Reads the variables that take a server beyond one machine. No message repeats a URL, which may hold a password."""

import os
import re
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def _need_extra(variable: str, *modules: str) -> None:
    if not all(find_spec(module) for module in modules):
        raise ImproperlyConfigured(f"{variable} needs the server extra. In the checkout, run: pip install '.[server]'")


def _origin(given: str) -> str:
    """Spelled as a browser spells an origin, or empty if it isn't one."""
    found = re.fullmatch(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", given.lower())
    if not found:
        return ""
    scheme, host, port = found.groups("")
    if port == DEFAULT_PORTS[scheme]:
        port = ""
    return f"{scheme}://{host}{port}"


def public_url() -> str:
    if not (given := os.environ.get("APOCALYPSE_PUBLIC_URL", "").strip()):
        return ""
    if not (origin := _origin(given)):
        raise ImproperlyConfigured("APOCALYPSE_PUBLIC_URL must look like https://table.example.org, with no path.")
    return origin


def webhook_origins() -> list[str]:
    listed = os.environ.get("APOCALYPSE_WEBHOOK_ORIGINS", "").replace(",", " ").split()
    origins = [_origin(given) for given in listed]
    if "" in origins:
        raise ImproperlyConfigured(
            "APOCALYPSE_WEBHOOK_ORIGINS must look like https://a.example.org,https://b.example.org:8443, "
            f"with no paths. Number {origins.index('') + 1} isn’t one."
        )
    return origins


def database() -> dict[str, Any] | None:
    if not (url := os.environ.get("DATABASE_URL")):
        return None
    _need_extra("DATABASE_URL", "dj_database_url", "psycopg", "psycopg_pool")
    import dj_database_url

    try:
        parsed = dj_database_url.parse(url) if url.startswith(("postgres://", "postgresql://")) else {}
    except ValueError:
        parsed = {}
    if not parsed.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host/database.")
    # Without a pool, each of the server's threads would hold a connection of its own.
    options = {"connect_timeout": 10, **(parsed.get("OPTIONS") or {}), "pool": {"min_size": 1, "max_size": 10}}
    return {**parsed, "ENGINE": "apocalypse.server.postgresql", "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def channel_layer() -> dict[str, Any] | None:
    if not (url := os.environ.get("REDIS_URL")):
        return None
    _need_extra("REDIS_URL", "channels_redis")
    try:
        parts = urlsplit(url)
        understood = parts.scheme in ("redis", "rediss", "unix") and parts.port != 0
    except ValueError:
        understood = False
    if not understood:
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
    # The layer waits five seconds at a time for a message, so a socket must wait longer.
    host = {"address": url, "socket_connect_timeout": 5, "socket_timeout": 15}
    return {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        # A living process keeps rejoining its group, so only a dead one expires.
        "CONFIG": {"hosts": [host], "prefix": "apocalypse", "group_expiry": 60},
    }
