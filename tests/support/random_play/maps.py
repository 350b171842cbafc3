"""Maps, and what the MC shows."""

from functools import partial

from campaigns.maps import actions as map_actions
from campaigns.maps import queries as map_queries
from campaigns.models import Place, Threat
from campaigns.showing import actions as showing_actions
from campaigns.threat_map import actions as threat_map_actions
from campaigns.threat_map.sectors import SECTORS
from campaigns.world import actions as world_actions


def mapping_threats(turn):
    threat = turn.one_of(list(turn.table.threats.all()[:2]))
    if threat is None:
        yield turn.mc, world_actions.prepare, Threat, "The storm"
        return
    sectors = [None, SECTORS["center"], SECTORS["closer-north"], SECTORS["farther-up"]]
    yield turn.mc, threat_map_actions.place, threat, turn.rng.choice(sectors)
    yield turn.mc, threat_map_actions.set_heading, threat, turn.rng.choice(sectors)


def drawing_maps(turn):
    yield turn.seat, map_actions.start_map
    if not (zone := turn.table.zones.last()):
        return
    seat = turn.seat if zone.revealed else turn.mc
    at = map_actions.Point(turn.rng.randrange(4000), turn.rng.randrange(3000))
    yield seat, map_actions.draw, zone, [map_actions.NewStroke([at, at], "ink")]
    yield seat, map_actions.erase, zone, [stroke.id for stroke in zone.strokes.all()[:2]]
    yield seat, map_actions.add_label, zone, "Brine", "blue", at
    yield seat, partial(map_actions.pin_something_new, secret=False), zone, Place, "The mill", at
    yield turn.mc, world_actions.reveal, zone, turn.on
    if place := turn.one_of(turn.table.places.all()):
        yield turn.mc, partial(map_actions.pin, secret=not turn.on), zone, place, at
        yield turn.mc, world_actions.discard, turn.one_of([place, zone])
    if pin := turn.one_of(map_queries.pins_on(zone, seat)):
        yield seat, map_actions.move, pin, at
        yield seat, map_actions.remove, pin
        yield turn.mc, map_actions.keep_secret, pin, turn.on


def showing_things(turn):
    yield turn.mc, showing_actions.show_web
    yield turn.mc, showing_actions.stop_showing, turn.table.shown_at
    if threat := turn.one_of(list(turn.table.threats.all()[:2])):
        yield turn.mc, showing_actions.show_prep, threat, turn.table.revision
        yield turn.mc, world_actions.reveal, threat, turn.on
