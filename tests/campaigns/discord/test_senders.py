"""The sender's own threads: in real servers, and several at once on PostgreSQL."""

import time

import pytest

from campaigns.discord.sender import Sender
from tests.support.discord import TOKEN, StandIn, eventually
from tests.support.group import Group
from tests.support.server import Server
from tests.support.services import needs_services
from tests.support.wire import NewMc

pytestmark = pytest.mark.slow


@pytest.mark.sqlite
def test_a_hanging_webhook_holds_up_nothing_and_its_posts_survive_a_restart(tmp_path):
    with StandIn() as slow, StandIn() as quick:
        environment = {"APOCALYPSE_WEBHOOK_ORIGINS": f"{slow.origin},{quick.origin}"}
        with Server(tmp_path / "data", environment=environment) as server:
            stuck, other = NewMc(server), NewMc(server)
            assert stuck.post("connect-discord", url=slow.address).status == 200
            assert other.post("connect-discord", url=quick.address).status == 200
            slow.hangs()
            stuck.post("say", text="Alpha")
            eventually(lambda: slow.heard)
            assert stuck.post("say", text="Bravo").status == 204
            other.post("say", text="Charlie")
            eventually(lambda: quick.shows("Charlie"))
            assert slow.shows()

            server.process.terminate()
            assert server.wait_for_exit() == 0
            assert TOKEN not in "".join(server.output)
            server.start()
            eventually(lambda: slow.shows("Alpha", "Bravo"))
            assert quick.shows("Charlie")


@needs_services
def test_of_several_senders_only_one_sends_each_post(transactional_db, stand_in):
    group = Group("burned-over")
    group.pages = []
    group.mc.does("connect-discord", url=stand_in.address)
    texts = [f"Word{number}x" for number in range(20)]
    stand_in.script += [lambda handler: (time.sleep(0.03), handler.accept())] * len(texts)
    senders = [Sender() for _ in range(3)]
    for sender in senders:
        sender.start()
    try:
        for text in texts:
            group.ann.does("say", text=text)
        eventually(lambda: len(stand_in.messages) >= len(texts))
    finally:
        for sender in senders:
            sender.stop()
    assert stand_in.shows(*texts)
