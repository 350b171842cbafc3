"""Allies, essential threats and borrowed gamechangers. Not every edition has them, so they are in no other game."""

from campaigns.house_rules.actions import flip_switch
from campaigns.models import Clock, Threat
from campaigns.world import actions as world_actions
from campaigns.world import threat_types
from sheets.essential_threats import actions as essential_actions
from sheets.essential_threats.checklist import checklist
from sheets.ties import alliances
from tests.support.random_play.gamechangers import changing_the_game


def borrowing_gamechangers(turn):
    yield turn.mc, flip_switch, "gamechangers", not turn.rules.gamechangers
    yield from changing_the_game(turn)


def preparing_threats(turn):
    line, threat = turn.one_of(checklist(turn.table)), turn.one_of(turn.table.threats.all())
    yield turn.mc, essential_actions.make, line, "Trouble", line.types[0].name, ""
    yield turn.mc, essential_actions.wave_off, line
    yield turn.mc, essential_actions.reopen, line
    if threat is None:
        yield turn.mc, world_actions.prepare, Threat, "The storm"
        return
    yield turn.mc, essential_actions.match, line, threat
    yield turn.mc, alliances.set_ally, threat, turn.rng.choice(["", "Friend", "Lover"])
    yield turn.mc, threat_types.classify, threat, "Warlord", "Slaver"
    yield turn.mc, world_actions.discard, threat
    if clock := turn.one_of(turn.table.clocks.all()):
        yield turn.mc, world_actions.give_clock, clock, threat
    else:
        yield turn.mc, world_actions.prepare, Clock, "The raid"
