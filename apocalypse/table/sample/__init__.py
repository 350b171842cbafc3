"""A table in mid-campaign, made through the real actions."""

from django.db import transaction

from campaigns.actions.messages import say
from campaigns.actions.seats import join_table, start_table
from campaigns.changes import acting
from campaigns.models import Seat
from moves.rules.harm import work_out
from sheets.actions import bonuses, characters, experience, harm
from sheets.actions.rolls import roll_move

CAST = (
    ("Ines", "Vesper", "she/her", "soft voice, scorched coat", (2, 1, 1, 0, -1)),
    ("Jo", "Marrow", "she/her", "steady hands, tired eyes", (0, 1, 1, 2, -1)),
    ("Remy", "Tin Psalm", "they/them", "salt-white robes, bare feet", (0, -1, 1, 1, 2)),
    ("Sam", "Okra", "he/him", "goggles, pockets full of wire", (1, -1, 0, 1, 2)),
)


@transaction.atomic
def lay_sample_table(edition: str) -> dict[str, Seat]:
    """Returns its seats: the MC's first, then the players' by their characters' names."""
    mc = start_table("The Salt Flats", edition)
    seats = {"MC": mc}
    for index, (player, name, pronouns, look, stats) in enumerate(CAST):
        seats[name] = join_table(mc.table, player)
        with acting(seats[name]) as change:
            character = characters.make_character(change, name)
            characters.write(change, character, "pronouns", pronouns)
            characters.write(change, character, "look", look)
            for stat, value in zip(change.table.rules.stats, stats, strict=True):
                characters.set_stat(change, character, stat, value)
            experience.set_xp(change, character, 4 - index)
        with acting(seats[name]) as change:
            bonuses.add_bonus(change, character, 1, "on Gravel", situational=True)
        with acting(seats[name]) as change:
            harm.suffer_harm(change, character, work_out(2 + index % 2, 1))
        with acting(seats[name]) as change:
            roll_move(change, character, change.table.rules.moves["act-under-fire"], (2 + index, 4))
    with acting(mc) as change:
        say(change, "The east pump coughs brine. What do you do?")
    return seats
