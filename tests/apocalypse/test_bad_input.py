"""No input gives a 500. Each route is sent a sound request, and then that request with one part spoiled."""

import random
from collections import defaultdict
from copy import deepcopy
from functools import partial
from urllib.parse import quote, urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import QueryDict
from django.test import Client
from django.urls import NoReverseMatch, resolve, reverse
from django.utils.datastructures import MultiValueDict

from apocalypse.demo import lay_sample_table
from campaigns.tables.time_zones import known_name
from tests.support.routes import routes
from tests.support.secrets_fixture import SecretsFixture, browser, form, photo, rolled_back

SEED = 1
TRIES_FOR_A_FIELD = 2
NUMBERS = ["-1", "0", "99", "2147483648", "9" * 30, "-" + "9" * 30, "9" * 5000, "1e999", "NaN", "1.5", "²", "٣"]
WORDS = ["", " ", "x", "null", "[]", '{"a": 1}', "a.b.c", "lines.x", "__class__", "%s{0}", "a\r\nb", "🜏" * 700]
NULS = ["\0", "a\0b"]
FILES = {"picture": photo, "file": lambda: SimpleUploadedFile("x.toml", b'format = 1\n[moves.x]\nname = "X"')}


def as_strict_as_postgresql(execute, sql, parameters, many, context):
    assert not any(isinstance(each, str) and "\0" in each for each in parameters or ()), "A NUL reached the database."
    return execute(sql, parameters, many, context)


def rank_of(status):
    """Lower for a request that got further: accepted, refused with a reason, or turned away."""
    if status < 400:
        return 0
    if status == 422:
        return 1
    return 2


class Sweep:
    def __init__(self, secrets_fixture, monkeypatch):
        group, self.random = secrets_fixture.group, random.Random(SEED)
        other_mc, *_ = lay_sample_table("first-edition").values()
        other = other_mc.table
        rows = (other.characters, other.seats, other.threats, other.fronts, other.rolls, other.events)
        self.foreign = [other.id, *(each.first().id for each in rows)]
        self.local = [
            group.ann.character.id,
            group.mc.seat.id,
            secrets_fixture.rows[0].id,
            group.table.rolls.first().id,
        ]
        self.sound = form(secrets_fixture) | {"character": group.bo.character.id, "to": group.ann.character.id}
        self.sound |= {"label": "Luck", "points": 1, "choice": 0, "place": 1, "how": "I lean in", "value": 1}
        self.cookies = {
            "mc": browser(group.mc.seat.link).cookies,
            "owner": browser(group.bo.seat.link).cookies,
            "other player": browser(group.ann.seat.link).cookies,
            "spectator": browser(group.table.watch_link).cookies,
            "other table’s mc": browser(other_mc.link).cookies,
            "stranger": Client().cookies,
        }
        self.client, self.faults, self.read = Client(), {}, set()
        self.watch_fields(monkeypatch)

    def watch_fields(self, monkeypatch):
        """A route's fields are whichever it is seen to ask for, so a new one needs no listing."""

        def watching(method):
            def watched(data, name, *more, **options):
                self.read.add(name)
                return method(data, name, *more, **options)

            return watched

        for method in ("__getitem__", "getlist"):
            monkeypatch.setattr(QueryDict, method, watching(getattr(MultiValueDict, method)))

    def send(self, role, method, url, data, headers=None):
        self.client.cookies, self.read = deepcopy(self.cookies[role]), set()
        files = {name: make() for name, make in FILES.items() if name not in data}
        options = {"headers": headers or self.random.choice([{}, {"HX-Request": "true"}])}
        if method == "post" and ("picture" in url or "handouts" in url or "portrait" in url or "import" in url):
            data = data | files
        elif method == "post" and not any(hasattr(value, "read") for value in data.values()):
            data, options["content_type"] = urlencode(data, doseq=True), "application/x-www-form-urlencoded"
        with rolled_back():
            try:
                status = getattr(self.client, method)(url, data, **options).status_code
                assert status < 500
            except Exception as error:
                self.faults[resolve_name(url), repr(error)[:150]] = (role, method, url[:150], repr(data)[-150:])
                return 500
        return status

    def spoiled(self):
        return self.random.choice(self.random.choice([NUMBERS, NUMBERS, WORDS, WORDS, NULS, self.foreign, self.local]))

    def find_a_way_in(self, urls):
        """The role, method and address that get furthest."""
        tried, methods = [], ["post", "get"]
        for url in self.random.sample(urls, min(len(urls), 24)):
            if len(tried) > 4 and min(rank for rank, *_ in tried) == 1:
                break
            for role in self.random.sample(["mc", "owner"], 2):
                for method in list(methods):
                    status = self.send(role, method, url, self.sound)
                    if status == 405:
                        methods.remove(method)
                        continue
                    rank = rank_of(status)
                    tried.append((rank, role, method, url, self.read - {"as", "csrfmiddlewaretoken"}))
                    if rank == 0:
                        return tried[-1]
        return min(tried, key=lambda each: each[0])

    def try_route(self, name, urls):
        self.random.seed(f"{SEED} {name}")  # so that adding a route changes what no other is sent
        rank, role, method, url, read = self.find_a_way_in(urls)
        # Some fields are named after rows, whose ids differ from run to run.
        fields = sorted(read)[:12]
        for field in fields:
            for _ in range(TRIES_FOR_A_FIELD if len(fields) > 2 else 3 * TRIES_FOR_A_FIELD):
                self.send(role, method, url, self.sound | {field: self.spoiled()})
        if fields:
            self.send(role, method, url, {})
            self.send(role, method, url, self.sound | {each: [self.spoiled(), self.spoiled()] for each in fields})
        if method == "post":
            junk = {each: SimpleUploadedFile("a\0.png", b"\0\xff") for each in (*fields, *FILES)}
            self.send(role, method, url, junk)
        arguments = resolve(url).kwargs
        for argument in sorted(arguments.keys() - {"table_id"}):
            for value in (self.random.choice(self.foreign), self.random.choice(["9" * 30, "lines.²"]), "a\0b"):
                try:
                    spoiled_url = reverse(name, kwargs=arguments | {argument: value})
                except NoReverseMatch:
                    continue
                self.send(role, method, spoiled_url, self.sound)
        for anyone in self.cookies:
            spoiled = {self.random.choice(fields or ["as"]): self.spoiled()}
            self.send(anyone, method, self.random.choice(urls), self.sound | spoiled)
        header = self.random.choice(["X-Seat", "X-Command", "HX-Target", "If-None-Match"])
        self.send(role, method, url, self.sound, {header: quote(self.spoiled())})
        return rank


def resolve_name(url):
    return resolve(url).url_name


def addresses_by_route(secrets_fixture):
    """Those of the sweep for secrets, with what it takes to get into the routes that turn that sweep away."""
    group, table, addresses = secrets_fixture.group, secrets_fixture.group.table, defaultdict(list)
    for name, url in secrets_fixture.addresses():
        addresses[name].append(url)
    cy = group.seat("Cy")
    cy.post("make-character")
    cy.does("choose-playbook", cy.character, "angel")
    in_creation = {"character_id": cy.character.id}
    deciding = {"decision_id": cy.character.decisions.first().id}
    better = {
        "sit": {"key": group.bo.seat.key},
        "watch": {"key": table.watch_key},
        "acquire": {"key": next(iter(table.rules.gear))},
        "choose-playbook": in_creation | {"key": "angel"},
        **dict.fromkeys(("choose-stat-line", "place-stat", "go-to-step", "finish-creation", "type-in"), in_creation),
        **dict.fromkeys(("type-in-screen", "type-in-fields"), in_creation),
        **dict.fromkeys(("decision", "decide", "close-decision"), deciding),
        **{name: {"key": "back-someones-play"} for name in ("step-in", "ask-step-in")},
    }
    for name, given in better.items():
        addresses[name] = [reverse(name, kwargs=resolve(url).kwargs | given) for url in addresses[name]]
    for name, arguments in routes():
        # The table has no row for these, so they are tried with an id that isn't there.
        if name not in addresses:
            addresses[name].append(reverse(name, kwargs=dict.fromkeys(arguments, table.id)))
    return addresses


@pytest.mark.sweep
def test_no_input_to_any_route_from_any_role_is_a_server_fault(group, monkeypatch):
    secrets_fixture = SecretsFixture(group)
    addresses = addresses_by_route(secrets_fixture)
    sweep = Sweep(secrets_fixture, monkeypatch)
    # Laying a sample table is slow, and is the same whatever was posted.
    monkeypatch.setattr("apocalypse.screens.front_page.lay_sample_table", partial(sample_seats, group))
    with connection.execute_wrapper(as_strict_as_postgresql):
        ranks = {name: sweep.try_route(name, urls) for name, urls in addresses.items()}
    assert not sweep.faults, "\n".join(map(str, sweep.faults.items()))
    # The sweep got in, and wasn't simply turned away everywhere.
    assert sum(rank == 0 for rank in ranks.values()) > len(ranks) / 2
    assert sum(rank == 2 for rank in ranks.values()) < len(ranks) / 5


def sample_seats(group, edition, *, time_zone):
    assert time_zone == known_name(time_zone)
    assert edition in ("burned-over", "first-edition")
    return {"MC": group.mc.seat, "Vesper": group.ann.seat}


@pytest.mark.parametrize("data", [{"value": "a\0"}, {"value": ["\0", "a"]}, {"\0": "a"}])
def test_a_nul_is_refused_even_where_no_form_reads_it(group, data):
    assert "NUL" in group.ann.is_refused("come-back", group.ann.character, **data)
    assert group.ann.get("find-move", **data).status_code == 422


def test_half_a_surrogate_pair_is_refused(group):
    body = b'--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = "multipart/form-data; boundary=b; charset=utf-7"
    response = group.ann.client.generic("POST", group.ann.url("say"), body, kind)
    assert "can’t be stored" in response.json()["error"]
