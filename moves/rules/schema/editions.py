from typing import Literal

from pydantic import Field

from moves.rules.schema.base import Content, Entry
from moves.rules.schema.effects import Option
from moves.rules.schema.gamechangers import GamechangerOutline, Loan, UnlockRule
from moves.rules.schema.gear import Gear
from moves.rules.schema.harm_rules import HarmRules
from moves.rules.schema.lost_swords import LostSwordRules
from moves.rules.schema.mc import McGuide, ThreatType
from moves.rules.schema.moves import Move, MoveGroup
from moves.rules.schema.playbooks import Improvement, Playbook
from moves.rules.schema.samples import Sample
from moves.rules.schema.sessions import ClosingStep, Moves, OpeningStep
from moves.rules.schema.stats import NewStat, Stat, StatNumbers
from moves.rules.schema.trappings import Trapping
from moves.rules.schema.vehicles import VehicleRules


class Tag(Entry):
    pass


class Debility(Content):
    name: str
    stat: Stat


class BattleCountdown(Content):
    name: str
    # What happens at each segment, from the first.
    lines: tuple[str, ...]


class PsiRules(Content):
    """Sheets have a Ψ. A custom playbook may start with Ψ 1 if `stat` is `at` this value."""

    stat: Stat
    at: int


class Switch(Content):
    """A house rule that the MC turns on or off. One keyed by a kind of move puts that kind in play."""

    key: str
    name: str
    about: str
    default: bool
    # The key of an edition whose gamechangers the table has while this is on.
    borrows_gamechangers_of: str = ""


class Edition(Content):
    key: str
    name: str
    # Its name within a sentence, and before a noun, where those differ: "the third edition", "third-edition".
    called: str = ""
    adjective: str = ""
    # What else a playbook file may call it.
    also_called: tuple[str, ...] = ()
    year: int
    # Its place among the editions. The first is the default.
    order: int
    # One line for someone who is choosing an edition.
    blurb: str
    # What each means, in the order of the sheet. Two are needed for highlights, and eight fill two rows on a phone.
    stats: dict[NewStat, str] = Field(min_length=2, max_length=8)
    switches: dict[str, Switch]
    experience: Literal["highlights", "marks"]
    improvement_cost: int
    # Open to every playbook after this many improvements.
    line: int = 5
    # What to check about that, if anything.
    line_unconfirmed: str = ""
    below_the_line: tuple[Improvement, ...]
    # For a custom playbook: the sets of stats, and the prices of an improvement with the usual one first.
    stat_sets: tuple[StatNumbers, ...] = Field(min_length=1)
    custom_costs: tuple[int, ...] = Field(min_length=1)
    # Whether "a move from another playbook" means one that nobody at the table has.
    other_moves_unused: bool
    # Whether Barter is a modifier, set by a scavenge choice, or else a count.
    rolls_barter: bool
    psi: PsiRules | None = None
    look: str

    session_start: tuple[OpeningStep, ...] = (Moves(step="moves"),)
    session_end: tuple[ClosingStep, ...] = (Moves(step="moves"),)

    lowest_hx: int
    # What Hx resets to, with 1 XP, when it would pass +3 or `lowest_hx`.
    hx_after_highest: int = 1
    hx_after_lowest: int = -1
    # Whether harming and healing bring 1 Hx for each segment, or 1 in all.
    hx_by_segment: bool

    harm_rules: HarmRules = HarmRules()
    worsens_from: int
    # What the sheet says of harm that is past 6:00, and doesn't yet worsen.
    steady_harm: str = "Needs medical care"
    midnight: str
    # What a player picks from at 12:00. Each is a box, named by its `mark`. With none, harm past 12:00 is final.
    midnight_options: tuple[Option, ...] = ()
    debilities: tuple[Debility, ...] = ()
    battle_countdown: BattleCountdown | None = None

    moves: dict[str, Move]
    move_groups: dict[str, MoveGroup] = {}
    playbooks: dict[str, Playbook] = Field(min_length=1)
    gear: dict[str, Gear]
    trappings: dict[str, Trapping]
    # Listed by their words, since a sheet keeps its own copy of each trapping, however old.
    prompts_for_people: tuple[str, ...]
    tags: dict[str, Tag]
    topics: dict[str, Entry]
    mc: McGuide
    npc_names: tuple[str, ...]
    threat_types: dict[str, ThreatType]
    gamechangers: dict[str, GamechangerOutline]
    unlock_rules: dict[str, UnlockRule]
    # Set by borrowing, and in no file.
    loan: Loan | None = None
    # Set by a table, and in no file: the playbooks that are shelved only because the MC took them off it.
    taken_off: tuple[str, ...] = ()
    lost_swords: LostSwordRules | None = None
    sample: Sample = Sample()
    vehicles: VehicleRules | None = None

    @property
    def in_a_sentence(self) -> str:
        return self.called or self.name

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.key, self.name, self.in_a_sentence, *self.also_called)

    @property
    def has_gigs(self) -> bool:
        return any(playbook.gigs for playbook in self.playbooks.values())

    @property
    def borrowing_switch(self) -> Switch | None:
        return next((switch for switch in self.switches.values() if switch.borrows_gamechangers_of), None)

    @property
    def ally_type(self) -> ThreatType | None:
        return next((each for each in self.threat_types.values() if each.is_ally), None)

    @property
    def playbooks_on_offer(self) -> list[Playbook]:
        return [playbook for playbook in self.playbooks.values() if not (playbook.shelved or playbook.personal)]
