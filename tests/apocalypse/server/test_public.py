"""Serving the internet: the public address, private links, and the variables that name other services."""

import logging
import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.conf import settings as configured
from django.test import Client

from apocalypse.server import environment, preflight
from campaigns.seats import access, cookies
from tests.support.server import Server

PUBLIC = "https://table.example"
PROXIED = {"Host": "table.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


def get(server, path, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request("GET", path, headers=headers or {})
        response = line.getresponse()
        response.read()
        return response


@pytest.mark.sqlite
@pytest.mark.slow
def test_the_deployment_check_is_clean():
    command = [sys.executable, "-m", "django", "check", "--deploy", "--fail-level", "WARNING"]
    variables = os.environ | {"APOCALYPSE_PUBLIC_URL": PUBLIC, "DJANGO_SETTINGS_MODULE": "apocalypse.settings"}
    result = subprocess.run(command, env=variables, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.sqlite
@pytest.mark.slow
def test_behind_a_tls_proxy_everything_but_the_health_check_is_https(tmp_path):
    with Server(tmp_path / "data", "demo", environment={"APOCALYPSE_PUBLIC_URL": PUBLIC}) as server:
        link = server.wait_for(rf"^MC: {PUBLIC}(/seat/\S+)$")[1]
        assert get(server, "/healthz").status == 200
        assert get(server, "/").headers["Location"] == f"{PUBLIC}/"
        front, seated = get(server, "/", PROXIED), get(server, link, PROXIED)
    assert front.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "; Secure" in front.headers["Set-Cookie"]
    assert "; Secure" in seated.headers["Set-Cookie"]


def test_links_start_with_the_public_address(group, settings):
    settings.PUBLIC_URL, settings.LAN_URL = PUBLIC, "http://192.168.1.5:8000"
    assert PUBLIC + group.table.invite_link in group.mc.get("invite").text
    assert PUBLIC + group.ann.seat.link in group.ann.get("my-link").text


def test_a_page_never_passes_its_path_on(group):
    assert Client().get(group.table.invite_link).headers["Referrer-Policy"] == "strict-origin"


@pytest.mark.parametrize("kind", ["seat", "join", "watch"])
def test_a_fault_is_logged_without_the_link(group, monkeypatch, caplog, kind):
    link = {"seat": group.ann.seat.link, "join": group.table.invite_link, "watch": group.table.watch_link}[kind]

    def fail(*arguments, **more):
        raise RuntimeError(f"broke at {link}")

    monkeypatch.setattr(cookies, "_set", fail)
    monkeypatch.setattr(access, "find_seat", fail)
    assert Client(raise_request_exception=False).get(link).status_code == 500
    handler = next(each for each in logging.getLogger().handlers if each.name in configured.LOGGING["handlers"])
    logged = "\n".join(map(handler.format, caplog.records))
    assert f"Internal Server Error: /{kind}/[hidden]/" in logged
    assert link.split("/")[2] not in logged


def test_the_public_address_is_spelled_as_an_origin(monkeypatch):
    monkeypatch.setenv("APOCALYPSE_PUBLIC_URL", "https://Table.Example:443/")
    assert environment.public_url() == PUBLIC


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("APOCALYPSE_PUBLIC_URL", "table.example"),
        ("APOCALYPSE_PUBLIC_URL", "https://example.org/table/"),
        ("DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/table"),
        ("DATABASE_URL", "postgresql://ann:hunter2@127.0.0.1:port/table"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("APOCALYPSE_WEBHOOK_ORIGINS", "chat.example.org"),
    ],
)
def test_a_malformed_variable_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert preflight.obstacle().startswith(f"{name} must look like")


@pytest.mark.parametrize("name", ["DATABASE_URL", "REDIS_URL"])
def test_a_missing_extra_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "set")
    monkeypatch.setattr(environment, "find_spec", lambda module: None)
    assert preflight.obstacle().startswith(f"{name} needs the server extra")


def test_an_unreachable_database_gets_one_line_without_its_password(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DATABASE_URL", f"postgresql://ann:hunter2@127.0.0.1:{deaf.getsockname()[1]}/table")
        line = preflight.obstacle()
    assert re.fullmatch(r"can’t reach the database in DATABASE_URL \(.+\)\.", line)
    assert "hunter2" not in line
