"""A table in mid-campaign, made through the real actions."""

from django.db import transaction

from apocalypse.table.sample import play
from apocalypse.table.sample.stage import Stage
from campaigns.models import Seat


@transaction.atomic
def lay_sample_table(edition: str) -> dict[str, Seat]:
    """Returns its seats: the MC's first, then the players' by their characters' names."""
    stage = Stage("The Salt Flats", edition)
    play.make_characters(stage)
    play.earlier_play(stage)
    play.tonight(stage)
    return stage.seats
