"""Every secret holds a marker, and no marker may reach Bo, who is another player, or a spectator."""

from copy import deepcopy

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import Q
from django.urls import reverse

from apocalypse.asgi import application
from apocalypse.demo import lay_sample_table
from apocalypse.screens.catalogue import CATALOGUE, SCREENS
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.search.findable import Group
from campaigns.live.routing import websocket_application
from campaigns.live.updates import draw_fetched, update_for
from campaigns.models import Relay, Table, Threat, Webhook
from moves.rulebook import edition
from moves.rules.schema.editions import BattleCountdown
from tests.support.editions import EDITIONS
from tests.support.secrets_fixture import SecretsFixture, browser, form, found, photo, rolled_back, screens_for

ENDINGS = {
    "move-on": "swords",
    "end-with-epilogues": "the end",
    "force-the-door": "door",
    "open-horizons": "horizons",
}
# These tell the table something in the log, where it stays, struck out, after an undo.
ANNOUNCEMENTS = {"force-the-door", "open-horizons", "confirm-draft"}


def everything_in(response):
    return response.serialize_headers().decode() + response.content.decode(errors="replace")


@pytest.fixture
def secrets_fixture(group, monkeypatch):
    """The plot's Burned Over table is lent the second edition's allies and essential threats."""
    own_rules, lender = Table.rules.fget, edition("second-edition")
    lent = {"mc": lender.mc, "threat_types": group.table.rules.threat_types | lender.threat_types}
    monkeypatch.setattr(Table, "rules", property(lambda table: own_rules(table).model_copy(update=lent)))
    return SecretsFixture(group)


@pytest.fixture
def with_battles(monkeypatch):
    """Only the first edition has a battle countdown, so the plot's Burned Over table is lent one."""
    own_rules = Table.rules.fget
    lent = {"battle_countdown": BattleCountdown(name="Fight", lines=("Zq-first-tick",))}
    monkeypatch.setattr(Table, "rules", property(lambda table: own_rules(table).model_copy(update=lent)))


@pytest.mark.sweep
def test_no_route_gives_a_secret_to_another_player_or_a_spectator(secrets_fixture):
    table, data, leaks, answered = secrets_fixture.group.table, form(secrets_fixture), {}, set()
    addresses, wrong_method = list(secrets_fixture.addresses()), set()
    for viewer, link in ((secrets_fixture.group.bo.seat, secrets_fixture.group.bo.seat.link), (None, table.watch_link)):
        client, secrets = browser(link), secrets_fixture.secrets_from(viewer)
        cookies = client.cookies
        for name, url in [*addresses, ("own link", link)]:
            for method in ("get", "post"):
                if (name, method, viewer) in wrong_method:
                    continue
                client.cookies = deepcopy(cookies)
                with rolled_back():
                    response = getattr(client, method)(url, data if method == "post" else None)
                    assert response.status_code < 500
                    leaked = found(secrets, everything_in(response)) - found(secrets, url)
                    if response.status_code == 405:
                        wrong_method.add((name, method, viewer))
                    elif response.status_code < 400:
                        answered.add((name, bool(viewer)))
                        leaked |= secrets_fixture.leaks_pushed_since(table.revision)
                if leaked:
                    leaks[viewer and viewer.name, method, url] = leaked
    assert not leaks
    # The sweep got in, and wasn't simply turned away everywhere.
    assert {("world", True), ("history", True), ("say", True), ("picture", False), ("shared-screen", False)} <= answered
    on_supplies = ("add-supply", "rename-supply", "count-supply", "remove-supply", "unnamed-stock")
    assert {(name, True) for name in on_supplies} <= answered


@pytest.mark.sweep
def test_no_moment_of_the_log_gives_a_secret_to_another_player(secrets_fixture):
    bo, table = secrets_fixture.group.bo, secrets_fixture.group.table
    secrets = secrets_fixture.secrets_from(bo.seat)
    # A quiet event is in no other part of the log, so each is asked for by its id.
    moments = [{"at": event.id} for event in table.events.filter(Q(quiet=True) | Q(is_private=True))]
    answers = set()
    for query in [*moments, *({"session": session.id} for session in table.sessions.all())]:
        response = bo.get("log-page", **query)
        answers.add(response.status_code)
        assert not found(secrets, everything_in(response)), query
    assert answers == {200, 404}


@pytest.mark.sweep
def test_nothing_that_the_mc_does_or_undoes_pushes_a_secret(secrets_fixture, with_battles, settings):
    mc, revision, leaks, applied, mc_only = (
        secrets_fixture.group.mc,
        secrets_fixture.group.table.revision,
        {},
        set(),
        set(),
    )
    client, data, tried = mc.client, form(secrets_fixture), set()
    # No sender runs here, so nothing is posted to it.
    settings.WEBHOOK_ORIGINS = ["https://chat.invalid"]
    webhook = "https://chat.invalid/hook"
    special = {
        "deal-harm": lambda: {"out-dies": data["out-targets"]},
        "set-gone": lambda: {"value": "dead"},
        "place-threat": lambda: {"value": "center"},
        "threat-heading": lambda: {"value": "center"},
        "adopt-time-zone": lambda: {"value": "Asia/Tokyo"},
        "set-time-zone": lambda: {"value": "Asia/Tokyo"},
        "connect-discord": lambda: {"url": f"{webhook}-too"},
        "choose-discord-topic": lambda: {"on": ""},
        "set-ally": lambda: {"value": "Guardian"},
        "give-clock": lambda: {"value": ""},
        "make-essential-threat": lambda: {"value": "Landscape|Breeding pit"},
        "match-essential-threat": lambda: {"value": data["threat"]},
        "join-front": lambda: {"value": ""},
        "decide-ballot": lambda: {"value": "epilogues"},
        "force-the-door": lambda: {"value": "here"},
        "write-homebrew": lambda: {"value": ""},
        "offer-playbook": lambda: {"on": ""},
        "flip-switch": lambda: {"on": ""},
        "make-handout": lambda: {"picture": photo()},
        "import-homebrew": lambda: {"file": SimpleUploadedFile("x.toml", b'format = 1\n[moves.x]\nname = "X"')},
    }
    for name, url in secrets_fixture.addresses():
        if not url.startswith(secrets_fixture.group.table.get_absolute_url()):
            continue
        with rolled_back():
            if name not in tried and "Only the MC can." in secrets_fixture.group.bo.client.post(url, data).text:
                mc_only.add(name)
            tried.add(name)
        with rolled_back():
            if name == "start-session":
                mc.does("end-session")
            elif name in ENDINGS:
                secrets_fixture.unlock(ENDINGS[name])
            elif name == "give-the-word":
                table = secrets_fixture.group.table
                table.gamechangers.update(deed_done=True)
                table.gamechangers.get().keys.create(seat=secrets_fixture.group.ann.seat, is_turned=True)
            elif name == "start-battle":
                Table.objects.update(switches={"battle": True})
            elif name == "clear-scene":
                Threat.objects.update(in_scene=True)
            elif name in ("disconnect-discord", "test-discord", "choose-discord-topic"):
                Webhook.objects.create(table=secrets_fixture.group.table, address=webhook)
                Table.objects.update(relay=Relay.ON)
            elif name == "reopen":
                Table.objects.update(closed=True)
            client.post(url, data | special.get(name, dict)())
            if event := secrets_fixture.group.table.events.filter(revision__gt=revision).first():
                applied.add(name)
                leaked, done = secrets_fixture.leaks_pushed_since(revision), secrets_fixture.group.table.revision
                revealed = secrets_fixture.planted - secrets_fixture.secrets_now()
                told = revealed if name in ANNOUNCEMENTS else set()
                mc.post("undo", event)
                if leaked := leaked | (secrets_fixture.leaks_pushed_since(done, had=revealed) - told):
                    leaks[url] = leaked
    assert not leaks, str(leaks)
    assert len(mc_only) > 15
    # Once the guard has changed, a player is rightly sent the dashboard. test_endings.py checks what is kept back.
    mc_only.remove("change-the-guard")
    mc_only.remove("delete-table")  # which leaves nothing to push
    mc_only.remove("dismiss-address-notice")  # which is no event
    assert mc_only <= applied, f"{mc_only - applied} never went through. Give form() what they need."


@pytest.mark.sweep
def test_secrets_reach_the_mc_and_no_frame_for_anyone_else(secrets_fixture):
    for page in secrets_fixture.pages:
        assert page.received
        assert not found(secrets_fixture.secrets_from(page.seat_id), " ".join(page.received))
    assert not secrets_fixture.leaks_pushed_since(0)
    assert not secrets_fixture.leaks_pushed_since(0, whole=True)

    mc, table = secrets_fixture.group.mc, secrets_fixture.group.table
    secrets_fixture.dashboard.receive(TableSnapshot(table))
    assert {secrets_fixture.mark("mc-notes"), secrets_fixture.mark("hidden", "threat", "name")} <= found(
        secrets_fixture.planted, " ".join(secrets_fixture.dashboard.received)
    )
    responses = [mc.get(route) for route in ("play", "invite", "watch-link", "my-link")]
    responses += [mc.get("prep", row.sort, row) for row in secrets_fixture.rows]
    responses += [mc.get("threat-on-map", threat) for threat in table.threats.all()]
    responses += [mc.get("zone-map", zone) for zone in table.zones.all()]
    responses += [mc.get("world-page", row.sort, row) for row in (*table.threats.all(), *table.places.all())]
    for choice in ("new-horizons", "the-forced-door"):
        mc.does("decide-ballot", "choice", value=choice)
        responses.append(mc.get("gamechanger"))
    responses += [mc.get("picture", picture) for picture in table.pictures.all()]
    unseen = secrets_fixture.planted - found(secrets_fixture.planted, " ".join(map(everything_in, responses)))
    assert secrets_fixture.markers <= found(secrets_fixture.markers, " ".join(map(everything_in, responses)))
    ann = secrets_fixture.group.ann
    # No page needs the id of an answer to the checklist, or the past of an ally who has turned.
    unseen -= {answer.id for answer in table.essential_threats.all()}
    unseen -= {words for threat in table.threats.all() for words in threat.before_ally.values()}
    assert {each for each in unseen if "unused" not in each} == {ann.seat.key, f"Zq-private-{ann.seat.id}"}
    assert f"Zq-private-{ann.seat.id}" in ann.get("play").text

    public = secrets_fixture.markers - secrets_fixture.planted
    mc.does("open-ballot", "choice", on=1)
    assert {
        secrets_fixture.mark("revealed", "clock", "lines.2"),
        secrets_fixture.mark("revealed", "threat", "description"),
    } <= public
    bo = secrets_fixture.group.bo
    pages = [bo.get("world"), bo.get("gamechanger")]
    pages += [bo.get("world-page", row.sort, row) for row in secrets_fixture.rows]
    assert found(public, " ".join(page.text for page in pages)) == public


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_samples_quillfeather_reaches_only_its_mc(db, edition):
    mc, *players = lay_sample_table(edition).values()
    snapshot = TableSnapshot(type(mc.table).objects.get(id=mc.table_id))
    assert "Quillfeather" in browser(mc.link).get(snapshot.table.get_absolute_url()).text
    for viewer in (*players, None):
        for screen, subject in screens_for(snapshot, viewer):
            page = Page(snapshot, screen, viewer, subject)
            recent, whole = (update_for(page, snapshot.table.revision + shift) for shift in (-90, 1))
            sent = str([recent, whole, draw_fetched(page, whole.get("stale", []))])
            assert not found({"Quillfeather", "Mother Lye"}, sent)
    client = browser(players[0].link)
    for session in snapshot.table.sessions.all():
        for route in ("recap", "download-recap"):
            assert not found(
                {"Quillfeather", "Mother Lye"}, client.get(reverse(route, args=[mc.table_id, session.id])).text
            )


@pytest.mark.django_db(transaction=True)
def test_a_socket_opens_only_on_a_screen_that_its_key_may_see(group, monkeypatch, settings, drawing_threads):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    monkeypatch.setitem(application.application_mapping, "websocket", websocket_application(CATALOGUE))
    table = group.table

    @async_to_sync
    async def opens(cookie, seat=""):
        accepted = set()
        for screen in SCREENS:
            path = f"/t/{table.id}/socket/?screen={screen}&seat={seat}&since={table.revision}"
            line = WebsocketCommunicator(application, path, [(b"cookie", cookie.encode())])
            if (await line.connect())[0]:
                accepted.add(screen)
            await line.disconnect()
        return accepted

    assert "dashboard" in opens(f"seat-{table.id}={group.mc.seat.key}")
    assert opens(f"seat-{table.id}={group.bo.seat.key}") == set(SCREENS) - {
        "dashboard",
        "reseating",
        "shared",
        "threat-map",
    }
    assert not opens(f"seat-{table.id}={group.bo.seat.key}", seat=group.mc.seat.id)
    assert opens(f"watch-{table.id}={table.watch_key}") == {"shared"}
    assert not opens(f"seat-{table.id}={table.watch_key}")


@pytest.mark.parametrize(("route", "data"), [("pause", {"on": 1}), ("add-boundary", {"text": "Spiders"})])
def test_pausing_and_naming_a_subject_store_and_send_nothing_that_says_who(group, route, data):
    def stored():
        return {repr(row) for model in apps.get_models() for row in model.objects.values()}

    for person in (group.mc, group.ann, group.bo):
        group.watch(person.seat, screen="world")
    group.load_pages()
    before, ann = stored(), group.ann
    event = ann.does(route, command="anns-command", **data)
    traces = {ann.seat.id, ann.seat.key, "Ann", ann.character.id, "Vesper", "anns-command"}
    sent = [piece for page in group.pages for piece in page.received]
    assert event.actor is None
    assert sent
    assert not found(traces, " ".join([*(stored() - before), *sent]))
    # Her own screen is told just what another player's is.
    assert group.pages[-2].received == group.pages[-1].received
    assert "Only the MC" in ann.is_refused("undo", event)


@pytest.mark.sweep
def test_searching_for_a_secret_reads_just_like_searching_for_nothing(secrets_fixture):
    group = secrets_fixture.group
    secrets = secrets_fixture.secrets_from(group.bo.seat)

    def everything_found_by(person):
        """Every marker starts alike."""
        listed = " ".join(person.get("search-results", q="zq", only=heading.key).text for heading in Group)
        return listed.replace("<mark>", "").replace("</mark>", "")

    def finds(person, query):
        return "<mark>" in person.get("search-results", q=query).text

    listed_for_bo = everything_found_by(group.bo)
    assert not found(secrets, listed_for_bo)
    assert secrets_fixture.mark("revealed", "threat", "name") in listed_for_bo
    assert not [marker for marker in secrets_fixture.markers if not finds(group.mc, marker)]
    assert not finds(group.mc, f"Zq-private-{group.ann.seat.id}")

    # These are public, and their markers have all the words of the marker in the MC's own notes.
    for rows in (group.table.threats, group.table.places):
        rows.update(shared_notes="")
    # So has this name, with the entry that "reveals" it, of the marker in the field `reveals`.
    group.table.custom_gamechangers.filter(revealed=True).update(name="")
    markers = [secret for secret in secrets if secret.startswith("Zq")]
    for route in ("search-results", "search-dialog-results"):
        nothing = group.bo.get(route, q="Zq-nowhere").text
        assert not [marker for marker in markers if group.bo.get(route, q=marker).text != nothing]
