"""The table that is played at, and what one turn picks from it."""

from campaigns.events.changes import acting
from campaigns.models import Table
from campaigns.seats.actions import join_table, start_table
from moves.rules.schema.sessions import Lifestyle
from sheets.characters import actions as character_actions
from sheets.models import Character
from sheets.prompts.queries import step_in_use


def lay_table(edition):
    """Three veterans, each at the line with improvements to spend. Returns the table's id."""
    mc = start_table("The Salt Flats", edition)
    if mc.table.rules.battle_countdown:
        Table.objects.filter(id=mc.table_id).update(switches={"battle": True})
    playbooks = [playbook for playbook in mc.table.rules.playbooks_on_offer if not playbook.supporting]
    for number, playbook in enumerate(playbooks[:3]):
        seat = join_table(mc.table, f"Player {number}")
        with acting(seat) as change:
            character = character_actions.make_character(change, f"Character {number}", step="")
        taken = {f"{playbook.key}-{box}": True for box in range(5)}
        Character.objects.filter(id=character.id).update(
            playbook_key=playbook.key, improvements=taken, improvements_owed=3
        )
    if step_in_use(mc.table, Lifestyle):
        mc.table.characters.update(barter=3)
    return mc.table_id


class Turn:
    """The table as it stands, with a few things picked from it at random."""

    def __init__(self, rng, table_id):
        self.rng = rng
        self.table = Table.objects.get(id=table_id)
        self.rules, self.mc = self.table.rules, self.table.mc
        self.players = list(self.table.seats.filter(role="player", removed=False))
        self.cast = list(self.table.characters.all())
        self.me = self.one_of(self.cast)
        self.other = self.one_of([each for each in self.cast if each != self.me])
        self.seat = self.me.seat if self.me and self.me.seat in self.players else self.mc
        self.dice = (rng.randint(1, 6), rng.randint(1, 6))
        self.on = rng.random() < 0.7

    def one_of(self, things):
        things = list(things)
        return self.rng.choice(things) if things else None
