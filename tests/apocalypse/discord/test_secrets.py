import json

import pytest

from apocalypse.demo import lay_sample_table
from apocalypse.discord.posts import posts_for
from apocalypse.exports.tables import import_table
from campaigns.models import PREP, Table
from tests.apocalypse.discord.conftest import text_of
from tests.support.samples import FORMATS, sample
from tests.support.secrets_fixture import SecretsFixture, found

pytestmark = pytest.mark.sweep


def every_post(table):
    """Asks for private and quiet events too, as if they had been queued by mistake."""
    ids = [*table.events.values_list("id", flat=True), *table.sessions.values_list("id", flat=True)]
    return {(entry_id, part): post for entry_id in ids for part, post in enumerate(posts_for(table, entry_id))}


def unescaped(posts):
    return json.dumps([post.as_json() for post in posts], ensure_ascii=False).replace("\\", "")


def test_no_post_has_a_secret(group, channel):
    channel.relay_everything()
    fixture = SecretsFixture(group)
    channel.read()
    sent = json.dumps([heard.body for heard in channel.stand_in.heard], ensure_ascii=False).replace("\\", "")
    assert "Zq-revealed-threat-description-qZ" in sent
    assert not found(fixture.secrets_from(None), sent + unescaped(every_post(group.table).values()))

    for row in fixture.rows:
        group.mc.does("reveal", row.sort, row, on="")
    assert "Zq-revealed" not in unescaped(every_post(group.table).values())


def check_every_post(table):
    posts = every_post(table)
    assert len(posts) > 10
    assert not table.events.filter(id__in=[entry_id for entry_id, _ in posts], is_private=True).exists()
    assert all(0 < len(text_of(post.as_json())) <= (4096 if post.embed else 2000) for post in posts.values())

    rows = [row for model in PREP.values() for row in model.objects.filter(table=table)]
    secrets = {table.invite, table.watch_key, *table.seats.values_list("key", flat=True)}
    secrets |= {row.notes for row in rows if hasattr(row, "notes")}
    secrets |= {row.description for row in rows if not row.revealed}
    # Capsules all look alike, whether they have been found or not.
    secrets -= {row.description for row in rows if row.revealed}
    secrets |= {event.text for event in table.events.filter(kind="whisper")}
    assert not found({each for each in secrets if len(each) > 15}, unescaped(posts.values()))


@pytest.mark.parametrize("edition", ["burned-over", "first-edition", "second-edition"])
def test_every_entry_of_a_sample_table_can_be_posted_with_no_secret(db, edition):
    seats = lay_sample_table(edition, late=True)
    check_every_post(Table.objects.get(id=next(iter(seats.values())).table_id))


@pytest.mark.parametrize("format_name", FORMATS)
def test_so_can_every_entry_from_an_earlier_release(db, format_name):
    file = sample(format_name, "burned-over.json")
    check_every_post(Table.objects.get(id=import_table(file).table_id))
