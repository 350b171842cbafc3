import pytest

from campaigns.discord.delivery import deliver_next
from campaigns.discord.topics import Topic
from campaigns.models import Webhook


def text_of(body):
    return body["content"] + "".join(embed["description"] for embed in body["embeds"])


class Channel:
    """What the stand-in for Discord shows of a table. Nothing is sent until it is read."""

    def __init__(self, group, stand_in):
        group.mc.does("connect-discord", url=stand_in.address)
        self.stand_in = stand_in
        self.webhook = Webhook.objects.get(table_id=group.table_id)

    def relay_everything(self):
        Webhook.objects.filter(pk=self.webhook.pk).update(topics=Topic.values)

    def read(self):
        while deliver_next(self.webhook.pk, "the-sender"):
            pass
        assert not Webhook.objects.get(pk=self.webhook.pk).trouble
        return [text_of(body) for body in self.stand_in.messages.values()]

    def post_of(self, entry):
        self.read()
        return self.stand_in.messages[self.webhook.posts.get(entry_id=entry.id).message_id]


@pytest.fixture
def channel(group, stand_in):
    return Channel(group, stand_in)
