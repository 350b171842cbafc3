import pytest
from lxml import html

from apocalypse.demo import lay_sample_table
from apocalypse.search.presenters import results
from campaigns.events.changes import acting
from campaigns.models import Clock, MapLabel, Threat, Zone
from campaigns.world.actions import turn_clock
from moves.rulebook import edition, other_names
from tests.apocalypse.search.test_words import MATCHES
from tests.support.editions import EDITIONS
from tests.support.group import Person, fresh
from tests.support.live import read_snapshot
from tests.support.searching import found, in_the_log, results_in


def links_in(response):
    return [link.get("href") for link in html.fromstring(f"<div>{response.text}</div>").iter("a")]


def test_a_player_finds_only_the_public_fields_of_what_is_revealed(group):
    mc, ann = group.mc, group.ann
    mc.does("prepare", "threat", name="Rolfball")
    npc = Threat.objects.get()
    Threat.objects.update(description="A glass eye", notes="Poisons wells", shared_notes="Likes figs")
    assert found(mc, "glass poisons")["People"] == ["Rolfball NPC, secret A glass eye Private notes: Poisons wells"]
    assert found(ann, "rolfball") == {}

    mc.does("reveal", "threat", npc, on=1)
    assert found(ann, "rolf figs") == {"People": ["Rolfball NPC Shared notes: Likes figs"]}
    assert links_in(ann.get("search-results", q="glass eye")) == [npc.get_absolute_url()]
    # Not even by how the answer is worded.
    assert ann.get("search-results", q="glass poisons").text == ann.get("search-results", q="glass unheard").text

    lines = {"1": "Tin", "2": "Quicksilver"}
    Clock.objects.create(table=group.table, name="Wells", revealed=True, filled=1, lines=lines)
    assert found(ann, "wells tin") == {"Notes and the rest": ["Wells Countdown 3:00: Tin"]}
    assert found(ann, "quicksilver") == {}
    assert found(mc, "quicksilver")

    MapLabel.objects.create(zone=Zone.objects.create(table=group.table, name="The flats"), text="Sinkhole")
    assert found(mc, "sinkhole") == {"Places": ["Sinkhole On the map of The flats"]}
    assert found(ann, "sinkhole") == {}


def test_a_result_drops_formatting_marks_only_where_they_format_and_hide_no_match(group):
    notes = "# Debts\n**Ochre** [map](https://example.org/dam)"
    group.set(group.ann.character, look="*Duster*", notes=notes)
    assert found(group.bo, "ochre")["People"] == ["Vesper Character Notes: Debts Ochre map"]
    assert "https://example.org/dam" in found(group.bo, "dam")["People"][0]
    assert found(group.bo, "duster")["People"] == ["Vesper Character Look: *Duster*"]

    group.ann.does("say", text="A **glass** eye")
    assert found(group.bo, "glass")["In the log"][0].endswith(" A glass eye")


def test_a_sheet_is_found_and_private_notes_only_by_their_writer(group):
    vesper = group.ann.character
    group.set(vesper, look="Ochre duster", private_notes={group.ann.seat.id: "Hid the key"})
    vesper.items.create(name="Spyglass", text="Cracked ochre lens")
    assert found(group.bo, "ochre") == {
        "People": ["Vesper Character Look: Ochre duster"],
        "On the sheets": ["Spyglass Vesper’s sheet Cracked ochre lens"],
    }
    assert found(group.ann, "hid key")["People"] == ["Vesper Character Your private notes: Hid the key"]
    assert "People" not in found(group.bo, "hid key") | found(group.mc, "hid key")


def test_a_tie_is_found_by_its_label_and_a_secret_one_only_by_the_mc(group):
    ends = {"source": group.ann.character, "target": group.bo.character}
    group.mc.does("add-tie", **ends, label="sells routes to")
    group.mc.does("add-tie", **ends, label="sells out", secret=1)
    known = "Vesper sells routes to Marrow Tie"
    assert found(group.bo, "sells", only="ties") == {"Ties and debts": [known]}
    assert found(group.mc, "sells")["Ties and debts"] == [known, "Vesper sells out Marrow Tie, secret"]
    assert found(group.bo, "sells out") == {}


def test_the_log_comes_newest_first_in_pages_that_secrets_take_no_room_in(group, monkeypatch):
    monkeypatch.setattr(results, "FIRST_FEW_IN_THE_LOG", 2)
    said = [group.ann.does("say", text=f"brine {word}") for word in ("one", "two")]
    before_secrets = group.bo.get("search-results", q="brine")
    for _ in range(3):
        group.mc.does("whisper", group.ann.seat, text="brine secret")
    assert group.bo.get("search-results", q="brine").text == before_secrets.text
    assert links_in(before_secrets) == [f"{group.bo.url('log-page')}?at={event.id}" for event in reversed(said)]

    first_page = group.ann.get("search-results", q="brine")
    assert ["MC whispers to Ann" in line for line in results_in(first_page)["In the log"]] == [True, True]
    earlier = results_in(group.ann.client.get(links_in(first_page)[-1]))["In the log"]
    assert [line.split()[-1] for line in earlier] == ["secret", "two", "one"]


def test_a_reveal_and_a_countdown_are_found_in_the_log_by_a_name_only_while_it_is_known(group):
    mc, ann = group.mc, group.ann
    mc.does("prepare", "clock", name="Wells")
    clock = Clock.objects.get()
    mc.does("reveal", "clock", clock, on=1)
    with acting(mc.seat) as change:
        turn_clock(change, fresh(clock), 1)
    moved, revealed = in_the_log(ann, "wel")
    assert moved.startswith("A countdown moves to 3:00")
    assert moved.endswith("Wells")
    assert in_the_log(ann, "wells reveals") == [revealed]
    assert not in_the_log(ann, f"§{clock.id.encode().hex()}")

    Clock.objects.update(name="Cisterns")
    assert (len(in_the_log(ann, "wells")), len(in_the_log(ann, "cisterns"))) == (0, 2)
    mc.does("reveal", "clock", clock)
    assert found(ann, "cisterns") == {}
    assert "Cisterns" not in ann.get("search-results", q="countdown").text


def test_an_open_search_hears_of_a_new_description_and_nothing_of_secrets(group):
    group.mc.does("prepare", "threat", name="Rolfball")
    npc = Threat.objects.get()
    group.mc.does("reveal", "threat", npc, on=1)
    group.watch(group.bo.seat, screen="search")
    page = group.pages[-1]
    page.load(read_snapshot(group.table_id))
    group.mc.does("write-prep", "threat", npc, "description", text="A glass eye")
    assert page.received == ['<span id="searched" hidden></span>']
    group.mc.does("write-prep", "threat", npc, "notes", text="Poisons wells")
    group.mc.does("whisper", group.ann.seat, text="Hush")
    assert len(page.received) == 1


def test_one_groups_results_lead_back_to_all_of_them(group):
    narrowed = group.bo.get("search-results", q="vesper", only="places")
    assert "Nothing under “Places”" in narrowed.text
    assert "People" in results_in(group.bo.client.get(links_in(narrowed)[-1]))


def test_a_move_is_found_by_its_name_in_another_edition(group):
    assert found(group.ann, "go aggro")["Moves"] == ["Confront Nearest here to: Go aggro"]
    assert group.ann.url("roll", group.ann.character, "read-a-situation") in group.ann.get("search", q="sitch").text


@pytest.mark.parametrize("key", EDITIONS)
def test_every_basic_move_of_another_edition_has_its_nearest(key):
    moves = edition(key).moves
    assert other_names(key).keys() <= moves.keys()
    names = {move.name for move in moves.values()}.union(*other_names(key).values())
    for other in EDITIONS:
        assert {move.name for move in edition(other).moves.values() if move.kind == "basic"} <= names


@pytest.mark.sweep
def test_the_database_finds_each_script_as_the_rest_of_search_does(group):
    for text, query, shown in MATCHES:
        group.ann.does("say", text=text)
        assert shown in group.bo.get("search-results", q=query, only="log").text
    group.ann.does("say", text="x" * 5000)
    assert in_the_log(group.bo, "x" * 100)
    assert not in_the_log(group.bo, "oren")


@pytest.mark.sweep
def test_whatever_is_typed_gets_results_or_a_message(group):
    group.ann.does("say", text="Tar and brine, or not")
    for query in ('"tar', "tar AND brine", "NOT tar", "tar\0brine", "(tar) | !brine:*", "^tar* -brine\\", "'or'"):
        assert len(in_the_log(group.bo, query)) == 1, query
    for query, message in {
        "\"'*%_\\": "Punctuation isn’t searched",
        "\u0301\u202e": "Punctuation isn’t searched",
        "NEAR(zz zy) words:zx 👩‍🚀": "Nothing has all of those words",
        "ﷺ" * 200: "Nothing has all of those words",
        "tar " * 2000: "Use up to 200 characters",
    }.items():
        assert message in group.bo.get("search", q=query).text
    assert "<script>zz" not in group.bo.get("search", q='"><script>zz').text
    assert group.bo.client.get(group.bo.url("search") + "?q=%ff%ed%a0%80").status_code == 200
    assert group.bo.get("search", q="tar", only="log", before=10**15).status_code == 200
    assert group.bo.get("search", q="tar", only="nothing").status_code == 422


@pytest.mark.sweep
def test_glass_eye_finds_the_samples_toll_keeper_and_every_result_opens(db):
    seats = lay_sample_table("burned-over", late=True)
    mc, player = Person(None, seats["MC"]), Person(None, seats["Vesper"])
    keeper = found(player, "glass eye")
    assert "toll keeper" in keeper["People"][0]
    assert "toll keeper" in keeper["In the log"][0]
    for person in (mc, player):
        one_for_each_sort = {}
        for group_key in ("moves", "people", "places", "ties", "sheets", "notes", "log"):
            listed = html.fromstring(person.get("search-results", q="t", only=group_key).text)
            for opener in listed.find_class("search-result-opener"):
                address = opener.get("href") or opener.get("hx-get")
                element_sort = address.partition("#")[2].rpartition("-")[0]
                one_for_each_sort[element_sort or opener.findtext(".//small")] = address
        assert len(one_for_each_sort) > 10
        for address in one_for_each_sort.values():
            url, _, element_id = address.partition("#show-")
            opened = person.client.get(url)
            assert opened.status_code == 200, address
            assert not element_id or f'id="{element_id}"' in opened.text, address
