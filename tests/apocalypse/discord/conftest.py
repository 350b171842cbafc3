import pytest

from apocalypse.discord.posts import post_for
from campaigns.discord.outbox import queued
from campaigns.discord.topics import Topic
from campaigns.models import Relay, Table, Webhook


def text_of(post):
    return post.embed.description if post.embed else post.content


class Channel:
    """Empties the outbox as the sender does, with no connection made."""

    def __init__(self, table_id):
        self.table_id = table_id
        self.webhook = Webhook.objects.create(table_id=table_id)
        Table.objects.filter(id=table_id).update(relay=Relay.ON)
        self.posts = {}

    def relay_everything(self):
        Webhook.objects.filter(pk=self.table_id).update(topics=Topic.values)

    def read(self):
        table = Table.objects.get(id=self.table_id)
        for row in list(queued(self.webhook)):
            if post := post_for(table, row.entry_id):
                self.posts[row.entry_id] = post
                self.webhook.posts.filter(id=row.id).update(turn=None, message_id="1")
            else:
                self.posts.pop(row.entry_id, None)
                row.delete()
        return [text_of(post) for post in self.posts.values()]

    def post_of(self, entry):
        self.read()
        return self.posts[entry.id]


@pytest.fixture
def channel(group):
    return Channel(group.table_id)
