import json

import pytest

from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.maps import actions
from campaigns.maps.actions import NewStroke, Point
from campaigns.maps.undoing import undo_latest
from campaigns.models import MapLabel, MapPin, Stroke, Zone
from moves.rules.errors import Refused
from tests.support.group import fresh
from tests.support.secrets_fixture import photo

STROKE = {"points": "10,20 300,400", "colour": "red"}


@pytest.fixture
def zone(group):
    group.ann.does("start-map")
    return Zone.objects.get()


def open_map(group, person, subject):
    group.watch(person.seat, screen="map", subject=subject)
    page = group.pages[-1]
    assert page.document is not None
    return page


def drawn_on(page):
    return page.document.xpath("//polyline/@points")


def listed_on(page):
    words = page.document.xpath("//*[@id='map-list']//text()[not(parent::button)]")
    return [word.strip() for word in words if word.strip()]


def test_anyone_starts_the_one_shared_map_and_the_map_link_leads_to_it(group):
    group.mc.does("prepare", "zone", name="Zq-hidden")
    waiting = open_map(group, group.bo, "")
    assert "Start with a blank sheet" in waiting.text
    assert "Zq-hidden" not in waiting.text

    address = group.ann.post("start-map")["HX-Redirect"]
    assert waiting.document.xpath(f"//a[@href='{address}']")
    assert group.bo.post("start-map")["HX-Redirect"] == address
    assert group.mc.get("map").url == address
    assert group.table.zones.filter(revealed=True).count() == 1


def test_the_mc_starts_from_a_picture_even_if_a_player_has_just_started_a_blank_sheet(group):
    assert "Start from a picture" in open_map(group, group.mc, "").text
    assert "Start from a picture" not in open_map(group, group.bo, "").text
    assert "Only the MC" in group.ann.is_refused("start-map", picture=photo())

    starting = group.mc.does("start-map", picture=photo())
    assert group.bo.get("picture", Zone.objects.get().picture).status_code == 200
    group.mc.undoes(starting)

    group.ann.does("start-map")
    group.mc.does("start-map", picture=photo())
    assert Zone.objects.get().picture


def test_the_map_link_stays_with_a_map_in_use_until_a_newer_one_has_something_on_it(group, zone):
    group.ann.does("draw-on-map", zone, **STROKE)
    group.mc.does("prepare", "zone", name="The coast")
    coast = Zone.objects.get(name="The coast")
    group.mc.does("reveal", "zone", coast, on=1)
    group.mc.does("pin-on-map", coast, name="The cistern", sort="place", x=9, y=9, secret=1)
    assert group.bo.get("map").url == zone.get_absolute_url()

    group.ann.does("draw-on-map", coast, **STROKE)
    assert group.bo.get("map").url == coast.get_absolute_url()


def test_a_stroke_is_live_quiet_never_doubled_and_kept_under_a_new_picture(group, zone):
    page = open_map(group, group.bo, zone.id)
    event = group.ann.does("draw-on-map", zone, command="once", **STROKE)
    group.ann.does("draw-on-map", zone, command="once", **STROKE)
    assert event.quiet
    assert drawn_on(page) == ["10,20 300,400"]

    group.mc.does("illustrate", "zone", zone, picture=photo())
    assert page.document.xpath("//image")
    assert drawn_on(page) == ["10,20 300,400"]

    group.bo.does("erase-from-map", zone, ids=Stroke.objects.get().id)
    assert drawn_on(page) == []
    group.ann.does("draw-on-map", zone, command="once", **STROKE)
    assert not Stroke.objects.exists()


def test_undo_takes_ones_own_latest_and_passes_over_what_others_have_changed(group, zone):
    first = group.ann.does("draw-on-map", zone, points="1,1 2,2", colour="ink")
    group.ann.does("draw-on-map", zone, points="3,3 4,4", colour="ink")
    group.bo.does("draw-on-map", zone, points="5,5 6,6", colour="ink")
    group.bo.does("erase-from-map", zone, ids=Stroke.objects.get(points="3,3 4,4").id)

    group.ann.does("undo-on-map", zone, command="once")
    group.ann.does("undo-on-map", zone, command="once")
    assert [stroke.points for stroke in Stroke.objects.all()] == ["5,5 6,6"]
    assert "nothing left to undo" in group.ann.is_refused("undo-on-map", zone)

    group.bo.does("undo-on-map", zone)
    group.ann.does("redo", first)
    assert [stroke.points for stroke in Stroke.objects.all()] == ["1,1 2,2", "3,3 4,4", "5,5 6,6"]


def test_a_stroke_is_erased_or_undone_by_its_command_before_its_answer_has_come(group, zone):
    for number in (1, 2, 3):
        group.ann.does("draw-on-map", zone, command=f"stroke-{number}", points=f"{number},1 9,9", colour="ink")
    group.ann.does("erase-from-map", zone, ids="stroke-1")
    assert group.bo.does("erase-from-map", zone, ids="stroke-2") is None

    for command in ("stroke-2", "stroke-2", "stroke-1", "never-arrived"):
        group.ann.does("undo-on-map", zone, takes_back=command)
    assert [stroke.points for stroke in Stroke.objects.all()] == ["3,1 9,9"]


def test_undoing_a_pin_takes_the_place_that_was_made_for_it_unless_that_is_in_use(group, zone):
    group.ann.does("pin-on-map", zone, name="The mlil", sort="place", x=1, y=1)
    group.ann.does("undo-on-map", zone)
    assert not zone.places.exists()

    group.ann.does("pin-on-map", zone, name="The mill", sort="place", x=1, y=1)
    group.mc.does("write-prep", "place", zone.places.get(), "description", text="It still turns.")
    group.ann.does("undo-on-map", zone)
    assert zone.places.exists()
    assert not MapPin.objects.exists()


@pytest.mark.parametrize(("pinner", "secret", "asks"), [("ann", "", True), ("bo", "", False), ("mc", 1, False)])
def test_undoing_a_place_asks_first_if_someone_else_has_pinned_it_openly(group, zone, pinner, secret, asks):
    adding = group.bo.does("add-to-world", name="Mill", sort="place")
    getattr(group, pinner).does("pin-on-map", zone, target=group.table.places.get(), x=1, y=1, secret=secret)
    assert ("Mill is pinned on a map" in group.bo.undoes(adding)) == asks


def test_undoing_a_pin_leaves_its_place_if_someone_else_has_pinned_it_on_another_map(group, zone):
    group.mc.does("prepare", "zone", name="The coast")
    coast = Zone.objects.get(name="The coast")
    group.mc.does("reveal", "zone", coast, on=1)
    group.bo.does("pin-on-map", zone, name="Mill", sort="place", x=1, y=1)
    group.ann.does("pin-on-map", coast, target=zone.places.get(), x=1, y=1)
    group.bo.does("undo-on-map", zone)
    assert zone.places.exists()
    assert MapPin.objects.get().zone == coast


def test_bad_input_and_what_is_past_a_limit_are_refused_with_the_cause(group, zone, monkeypatch):
    for points, cause in (
        ("1,1", "has 1."),
        ("1,1 " * 501, "has 501"),
        ("1,1 4001,5", "on the map"),
        ("1,1 a,b", "on the map"),
    ):
        assert cause in group.ann.is_refused("draw-on-map", zone, points=points, colour="ink")
    assert "Color" in group.ann.is_refused("draw-on-map", zone, points="1,1 2,2", colour="mauve")
    assert "Type a name" in group.ann.is_refused("pin-on-map", zone, x=1, y=1, sort="place")
    assert "no longer on the map" in group.ann.is_refused("move-marker", zone, "gone", x=1, y=1)
    assert "Only the MC" in group.ann.is_refused("pin-on-map", zone, x=1, y=1, sort="place", name="Pit", secret=1)

    monkeypatch.setattr(actions, "MOST_PINS", 1)
    group.mc.does("pin-on-map", zone, x=1, y=1, sort="place", name="Hidden", secret=1)
    group.ann.does("pin-on-map", zone, x=1, y=1, sort="place", name="Pit")
    assert "up to 1 pins" in group.ann.is_refused("pin-on-map", zone, x=1, y=1, sort="place", name="Mill")
    assert not group.table.places.filter(name="Mill").exists()


@pytest.mark.sweep
def test_labels_and_pins_are_placed_moved_listed_and_removed(group, zone):
    page = open_map(group, group.bo, zone.id)
    group.ann.does("label-map", zone, text="Brine", colour="blue", x=100, y=2900)
    group.ann.does("pin-on-map", zone, name="The mill", sort="place", x=3900, y=100)
    mill, label = zone.places.get(), MapLabel.objects.get()
    assert listed_on(page) == ["North-east", "The mill", "Place", "South-west", "Brine", "Label"]
    assert page.document.xpath(f"//a[@href='{mill.get_absolute_url()}']")

    group.bo.does("pin-on-map", zone, target=mill, x=2000, y=1500)
    group.bo.does("move-marker", zone, label, x=4000, y=3000)
    group.bo.does("reword-label", zone, label, text="Salt", colour="ink")
    group.mc.does("write-prep", "place", mill, "name", text="The ruin")
    assert listed_on(page) == ["Middle", "The ruin", "Place", "South-east", "Salt", "Label"]

    deletion = group.mc.does("discard-prep", "place", mill)
    assert not page.document.find_class("map-pin")
    group.mc.undoes(deletion)
    assert page.document.find_class("map-pin")
    group.ann.does("remove-marker", zone, MapPin.objects.get())
    group.ann.does("erase-from-map", zone, ids=label.id)
    assert not page.document.find_class("map-marker")


@pytest.mark.sweep
def test_a_player_hears_nothing_of_secret_pins_or_of_a_hidden_map(group, zone):
    mc, bo = group.mc, group.bo
    group.ann.does("add-to-world", name="Gravel", sort="threat")
    gravel, page = group.table.threats.get(), open_map(group, bo, zone.id)

    mc.does("pin-on-map", zone, target=gravel, x=1, y=1, secret=1)
    secret = MapPin.objects.get()
    mc.does("move-marker", zone, secret, x=5, y=5)
    mc.does("pin-on-map", zone, name="The cistern", sort="place", x=9, y=9, secret=1)
    assert page.received == []
    assert bo.is_refused("remove-marker", zone, secret) == bo.is_refused("remove-marker", zone, "gone")
    assert "pinned" not in bo.get("new-map-pin", zone, x=1, y=1).text
    bo.does("pin-on-map", zone, target=gravel, x=700, y=700)
    assert fresh(secret).x == 5

    mc.does("reveal", "place", zone.places.get(), on=1)
    mc.does("keep-pin-secret", zone, secret, on="")
    assert len(page.document.find_class("map-pin")) == 3
    mc.does("keep-pin-secret", zone, secret, on=1)
    mc.does("reveal", "threat", gravel, on="")
    assert len(page.document.find_class("map-pin")) == 1

    mc.does("reveal", "zone", zone, on="")
    heard = len(page.received)
    mc.does("draw-on-map", zone, **STROKE)
    assert len(page.received) == heard
    assert not page.document.find_class("map")
    assert bo.get("zone-map", zone).status_code == bo.post("draw-on-map", zone, **STROKE).status_code == 404
    mc.does("reveal", "zone", zone, on=1)
    assert drawn_on(page) == ["10,20 300,400"]


@pytest.mark.sweep
def test_a_map_survives_a_file_and_the_deletion_of_its_zone(group, zone):
    group.mc.does("draw-on-map", zone, **STROKE)
    group.ann.does("label-map", zone, text="Brine", colour="blue", x=1, y=2)
    group.ann.does("pin-on-map", zone, name="Rum", sort="threat", x=3, y=4)
    group.mc.undoes(group.mc.does("discard-prep", "zone", zone))

    data = export_table(group.table_id, for_seat=group.mc.seat)
    copy = import_table(data).table.zones.get()
    assert copy.strokes.get().points == STROKE["points"]
    assert copy.maplabels.get().text == "Brine"
    assert copy.mappins.get().target_id == copy.table.threats.get().id

    with acting(copy.table.mc) as change:
        undo_latest(change, copy)
    assert not copy.strokes.exists()


@pytest.mark.sweep
def test_a_stroke_on_a_large_map_pushes_only_its_layer_and_a_full_map_uses_erased_room(group, zone):
    def draw_many(count):
        line = NewStroke([Point(1000 + step, 2000 + step) for step in range(30)], "ink")
        with acting(fresh(group.ann.seat)) as change:
            actions.draw(change, zone, [line] * count)

    group.pages = []
    draw_many(999)
    page = open_map(group, group.bo, zone.id)
    group.ann.does("draw-on-map", zone, **STROKE)
    [pushed] = page.received
    assert pushed.count("<polyline") == 25
    assert len(json.dumps(pushed)) < 10_000

    group.pages = []
    draw_many(1000)
    with pytest.raises(Refused, match="up to 2,000 strokes"):
        draw_many(1)
    group.ann.does("erase-from-map", zone, ids=zone.strokes.first().id)
    group.ann.does("draw-on-map", zone, **STROKE)
    assert zone.strokes.last().layer == 0
