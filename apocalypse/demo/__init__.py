"""A table in mid-campaign, made through the real actions."""

from django.db import transaction

from apocalypse.demo import (
    later,
    party,
    people,
    prep,
    sessions,
    story,
    threat_map,
    ties,
    toll_keeper,
    townsfolk,
    zone_map,
)
from apocalypse.demo.scenes import play_scene
from apocalypse.demo.stage import Stage
from campaigns.models import Seat
from campaigns.unread.marks import mark_all_read
from moves import rulebook


@transaction.atomic
def lay_sample_table(edition: str, *, late: bool = False, time_zone: str = "") -> dict[str, Seat]:
    """Returns its seats: the MC's first, then the players' by their characters' names."""
    sample = rulebook.edition(edition).sample
    stage = Stage(sample.name, edition, time_zone)
    party.make_characters(stage)
    if sample.salt_flats:
        _play_the_salt_flats(stage)
    else:
        sessions.begin(stage)
    later.open_the_ballots(stage)

    late_game = sample.late if late else None
    if late_game:
        later.play_on(stage, late_game)
    play_scene(stage, "tonight")
    if late_game:
        later.take_the_field(stage, late_game)
    mark_all_read(stage.seats["MC"].table_id)
    return stage.seats


def _play_the_salt_flats(stage: Stage) -> None:
    """Two sessions, and the start of a third. It holds in any edition, since the rolls are all in the scenes."""
    prep.prepare(stage)
    townsfolk.settle_in(stage)
    ties.tie_everyone(stage)

    sessions.begin(stage, weeks_ago=2)
    toll_keeper.meet(stage)
    zone_map.draw_the_flats(stage)
    play_scene(stage, "ambush")
    story.the_driver_talks(stage)
    prep.turn_the_wells(stage, 2)
    sessions.end(
        stage,
        "Sweet water",
        "Gravel’s convoy came in two drums short, and Vesper took a crowbar to the ribs for asking why.",
    )

    sessions.begin(stage, weeks_ago=1)
    play_scene(stage, "downtime")
    party.write_vespers_notes(stage)
    people.fill_in_the_world(stage)
    story.the_driver_dies(stage)
    prep.turn_the_wells(stage, 3)
    townsfolk.lose_two(stage)
    threat_map.map_the_threats(stage)
    sessions.end(
        stage,
        "What the goats knew",
        "Okra listened to the east pump and wished he hadn’t. By morning three children were down with cramps.",
    )

    sessions.begin(stage)
    prep.turn_the_wells(stage, 4)
    townsfolk.set_the_scene(stage)
    play_scene(stage, "at_the_pump")
