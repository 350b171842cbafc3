from typing import Literal

from moves.rules.schema.base import Content, Entry, FiveStats, Stat
from moves.rules.schema.effects import Option
from moves.rules.schema.gamechangers import GamechangerOutline, UnlockRule
from moves.rules.schema.gear import Gear
from moves.rules.schema.lost_swords import LostSwordRules
from moves.rules.schema.mc import McGuide, ThreatType
from moves.rules.schema.moves import Move, MoveGroup
from moves.rules.schema.playbooks import Improvement, Playbook
from moves.rules.schema.trappings import Trapping


class Tag(Entry):
    pass


class Debility(Content):
    name: str
    stat: Stat


class BattleCountdown(Content):
    name: str
    # What happens at each segment, from the first.
    lines: tuple[str, ...]


class Edition(Content):
    key: str
    name: str
    year: int
    stats: dict[Stat, str]
    experience: Literal["highlights", "marks"]
    improvement_cost: int
    # Open to every playbook after this many improvements.
    line: int = 5
    below_the_line: tuple[Improvement, ...]
    # For a custom playbook: the sets of stats, and the prices of an improvement with the usual one first.
    stat_sets: tuple[FiveStats, ...]
    custom_costs: tuple[int, ...]
    # Whether "a move from another playbook" means one that nobody at the table has.
    other_moves_unused: bool
    rolls_barter: bool
    look: str

    lowest_hx: int
    # Whether harming and healing bring 1 Hx for each segment, or 1 in all.
    hx_by_segment: bool

    worsens_from: int
    midnight: str
    # What a player picks from at 12:00. Each is a box, named by its `mark`. With none, harm past 12:00 is final.
    midnight_options: tuple[Option, ...] = ()
    debilities: tuple[Debility, ...] = ()
    battle_countdown: BattleCountdown | None = None

    moves: dict[str, Move]
    move_groups: dict[str, MoveGroup] = {}
    playbooks: dict[str, Playbook]
    gear: dict[str, Gear]
    trappings: dict[str, Trapping]
    # Listed by their words, since a sheet keeps its own copy of each trapping, however old.
    prompts_for_people: tuple[str, ...]
    tags: dict[str, Tag]
    topics: dict[str, Entry]
    mc: McGuide
    threat_types: dict[str, ThreatType]
    gamechangers: dict[str, GamechangerOutline]
    unlock_rules: dict[str, UnlockRule]
    lost_swords: LostSwordRules | None = None

    @property
    def playbooks_on_offer(self) -> list[Playbook]:
        return [playbook for playbook in self.playbooks.values() if not (playbook.shelved or playbook.personal)]
