"""Puts rows into the pure calculation. Whatever is shown before harm lands, and the harm itself, come from here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from apocalypse.fights.aid import WaitingAid, in_the_working
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from apocalypse.fights.blows import aimed_blow
from apocalypse.fights.cards import fight_against, fights_on
from apocalypse.fights.following import aims_following
from apocalypse.fights.hits import Hit
from moves.rules.fights import AimedBlow, work_out_exchange
from sheets.harm.fighters import Target
from sheets.models import Bonus, Character, Roll
from sheets.vehicles import queries as vehicles


def work_out(aims: Iterable[Aim]) -> list[Hit]:
    """The hits that were aimed, and then any that come of them."""
    exchange = _Exchange()
    exchange.add(aims)
    hits = exchange.hits()
    if following := [aim for hit in hits for aim in aims_following(hit)]:
        exchange.add(following)
        return exchange.hits()
    return hits


@dataclass(frozen=True)
class _PreparedAim:
    """An aim, with all that had to be read for it."""

    aim: Aim
    target: Target
    in_charge: Character | None
    fight: Roll | None
    aid: tuple[Bonus, ...]
    blow: AimedBlow


class _Exchange:
    """Blows that land together. Each aim is read once, and only the arithmetic is done again when more are added."""

    def __init__(self) -> None:
        self._prepared: dict[tuple[Attack, str], _PreparedAim] = {}
        self._waiting_aid = WaitingAid()
        # By the target's id. Finding a vehicle's driver takes queries.
        self._in_charge: dict[str, Character | None] = {}

    def add(self, aims: Iterable[Aim]) -> None:
        for aim in aims:
            target = _really_hit(aim)
            # An attack on both a pilot and their Lost Sword hits the Lost Sword once.
            if (aim.attack, target.id) not in self._prepared:
                self._prepared[aim.attack, target.id] = self._prepare(aim, target)

    def hits(self) -> list[Hit]:
        prepared = self._prepared.values()
        outcomes = work_out_exchange([each.blow for each in prepared])
        return [
            Hit(each.aim, each.target, each.in_charge, each.fight, outcome, each.aid)
            for each, outcome in zip(prepared, outcomes, strict=True)
        ]

    def _prepare(self, aim: Aim, target: Target) -> _PreparedAim:
        if target.id not in self._in_charge:
            self._in_charge[target.id] = vehicles.in_charge_of(target)
        in_charge = self._in_charge[target.id]
        fight = _fight_of(aim, target, in_charge)
        aid = self._waiting_aid.take_for(aim.attack, _defended_by(target, fight), is_aimed=not aim.follows)
        blow = _with_aid(aimed_blow(aim, target, in_charge, fight), aid)
        return _PreparedAim(aim, target, in_charge, fight, aid, blow)


def _defended_by(target: Target, fight: Roll | None) -> Character | None:
    if isinstance(target, Character):
        return target
    return fight.character if fight else None


def _with_aid(aimed: AimedBlow, aid: Iterable[Bonus]) -> AimedBlow:
    return replace(aimed, blow=replace(aimed.blow, extras=(*aimed.blow.extras, *map(in_the_working, aid))))


def _really_hit(aim: Aim) -> Target:
    """A cockpit stops anything but Ψ-harm."""
    target = aim.target
    if isinstance(target, Character) and not aim.past_lost_sword and aim.attack.blow.harm_type != "psi":
        return target.lost_sword or target
    return target


def _fight_of(aim: Aim, target: Target, fighter: Character | None) -> Roll | None:
    """A card's picks and size are its roller's alone, with whatever they fight with."""
    if fighter is None or aim.is_apart:
        return None
    if (answered := aim.answers) and answered.character and fights_on(answered, answered.character, target):
        return answered
    if answered and answered.character == fighter:
        return None
    card = fight_against(fighter, aim.attack.card, aim.attack.hand)
    return card if card and fights_on(card, fighter, target) else None
