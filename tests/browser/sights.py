"""Tables that between them show every screen, and where to stand to see each."""

from django.db import transaction

from apocalypse.chronicle import actions as chronicle_actions
from apocalypse.demo import lay_sample_table
from apocalypse.demo.stage import Stage
from apocalypse.endings import epilogues
from apocalypse.screens.presenters import moments
from campaigns.discord import actions as discord_actions
from campaigns.gamechangers import ballots
from campaigns.house_rules import custom_content
from campaigns.house_rules.actions import flip_switch
from campaigns.messages.actions import say
from campaigns.models import Question, Threat
from campaigns.safety import actions as safety_actions
from campaigns.seats.actions import join_table
from campaigns.showing import actions as showing_actions
from campaigns.world import actions as world_actions
from moves import homebrew
from moves.rules.harm import Blow, work_out
from sheets.bonuses import actions as bonus_actions
from sheets.characters import actions as character_actions
from sheets.characters import pins
from sheets.creation import actions as creation_actions
from sheets.creation import steps as creation_steps
from sheets.custom_playbooks.editors import move_values
from sheets.drafts import actions as draft_actions
from sheets.gear import actions as gear_actions
from sheets.harm import actions as harm_actions
from sheets.hx import actions as hx_actions
from sheets.improvements import actions as improvement_actions
from sheets.improvements import experience
from sheets.improvements.old_sheet import old_sheet_of
from sheets.lifestyle import actions as lifestyle_actions
from sheets.lost_swords import actions as lost_sword_actions
from sheets.models import Letter, PastLife
from sheets.rolls.actions import making, picks, showing
from sheets.rolls.actions.answers import Answers
from sheets.rolls.queries import move_named
from sheets.trappings import supply_actions


class Sights(dict):
    """By name: a link that signs the browser in, and the address to look at."""

    def add(self, stage, name, who, place=""):
        table = stage.table
        link = stage.seats[who].link if who else table.watch_link
        self[name] = (link, place if place.startswith("/") else table.get_absolute_url() + place)


class Sample(Stage):
    def __init__(self, edition, late=False):
        self.seats = lay_sample_table(edition, late=late)


def _small():
    stage = Stage("The Salt Flats", "burned-over")
    stage.seat("Ines", "Vesper")
    stage.act("Vesper", lambda change: character_actions.make_character(change, "Vesper", step=""))
    return stage


def beginning():
    sights, stage = Sights(), Stage("The Salt Flats", "burned-over")
    for name, place in {
        "front": "/",
        "restore": "/import/",
        "invite": stage.table.invite_link,
        "open a link": "/open/",
        "error": "/nowhere/",
    }.items():
        sights.add(stage, name, "MC", place)
    # For the whole of Table settings. The server doesn't list this origin, so it would refuse to post there.
    stage.act("MC", discord_actions.connect, "https://chat.invalid/hook")
    sights.add(stage, "empty dashboard", "MC")
    sights.add(stage, "empty gamechanger", "MC", "gamechanger/")
    sights.add(stage, "no map yet", "MC", "map/")
    sights.add(stage, "empty chronicle", "MC", "chronicle/")
    for step in creation_steps.STEPS:
        stage = Stage("The Salt Flats", "burned-over")
        stage.seat("Ines", "Vesper")
        character = stage.act("Vesper", character_actions.make_character)
        if step != "playbook":
            stage.act("Vesper", creation_actions.choose_playbook, character, stage.table.rules.playbooks["hocus"])
            type(character).objects.filter(id=character.id).update(step=step)
        sights.add(stage, f"walk {step}", "Vesper")
    sights.add(stage, "typing in", "Vesper", f"c/{character.id}/type-in/")
    stage.seats["Jo"] = join_table(stage.table, "Jo")
    sights.add(stage, "welcome", "Jo")
    return sights


def _add_world_pages(sights, stage):
    gravel, wren = (stage.table.threats.get(name=name) for name in ("Gravel", "Wren"))
    for _ in range(moments.PAGE_LENGTH):
        stage.act("Okra", say, "Has anyone seen Wren?")
    sights.add(stage, "an NPC", "Vesper", gravel.get_absolute_url())
    sights.add(stage, "an NPC for the MC", "MC", gravel.get_absolute_url())
    sights.add(stage, "an NPC for whoever added them", "Okra", wren.get_absolute_url())
    sights.add(stage, "a place", "Vesper", gravel.place.get_absolute_url())


def playing():
    sights, stage = Sights(), Sample("burned-over")
    stage.on_sheet("Vesper", bonus_actions.add_hold, "Favours owed", 2)
    stage.on_sheet("Vesper", pins.pin, stage.table.rules.moves["dangerous-presence"])
    stage.on_sheet("Marrow", experience.set_xp, stage["Marrow"].improvement_cost)
    stage.on_sheet("Marrow", harm_actions.set_harm, 6)
    stage.on_sheet("Marrow", hx_actions.add_outsider, "Psalm")
    line = Answers(line="I climb the tank to look for @Gravel, and wave @Okra *back*")
    stage.on_sheet("Vesper", making.make_move, move_named(stage.seats["Vesper"], "sharp"), (4, 4), line)
    stage.act("Vesper", showing.show_move, stage.table.rules.moves["read-a-situation"])
    for name, who, place in (
        ("sheet", "Vesper", ""),
        ("sheet at midnight", "Marrow", ""),
        ("another's sheet", "Okra", f"c/{stage['Tin Psalm'].id}/"),
        ("a sheet for the MC", "MC", f"c/{stage['Okra'].id}/"),
        ("dashboard", "MC", ""),
        ("threat map", "MC", "threat-map/"),
        ("the threat map on paper", "MC", "print/threat-map/"),
        ("getting everyone back", "MC", "seats/"),
        ("world", "Vesper", "world/"),
        ("the world on paper", "Vesper", "print/world/"),
        ("the cast on paper", "MC", "print/cast/"),
        ("web", "Okra", "web/"),
        ("the MC's web", "MC", "web/"),
        ("the web on paper", "MC", "print/web/"),
        ("web around one", "MC", f"web/{stage['Vesper'].id}/"),
        ("a map", "Vesper", stage.table.zones.first().get_absolute_url()),
        ("a map for the MC", "MC", stage.table.zones.first().get_absolute_url()),
        ("chronicle", "Vesper", "chronicle/"),
        ("search", "Vesper", "search/?q=w"),
        ("the MC's search", "MC", "search/?q=w"),
        ("recap", "Vesper", f"chronicle/{stage.table.sessions.first().id}/"),
        ("a session's log", "Vesper", f"log/read/?session={stage.table.sessions.first().id}"),
        ("the log on paper", "MC", "print/log/"),
        ("ballots", "Vesper", "gamechanger/"),
        ("the MC's ballots", "MC", "gamechanger/"),
        ("shared screen", None, "screen/"),
    ):
        sights.add(stage, name, who, place)
    return sights


def first_edition():
    sights, stage = Sights(), Sample("first-edition")
    own_move = b'format = 1\n[moves.barter-hard]\nname = "Barter hard"'
    stage.act("MC", custom_content.bring_in, homebrew.read(own_move, stage.table.rules, custom_content.new_key))
    stage.on_sheet("Marrow", harm_actions.suffer_harm, work_out(Blow(4, ap=True), 0))
    _add_world_pages(sights, stage)
    stage.act("MC", chronicle_actions.end_session, True)
    stage.roll("Okra", "act-under-fire", (4, 4))
    stage.act("MC", showing_actions.show_prep, stage.table.threats.get(name="Gravel"))
    sights.add(stage, "shared screen with an NPC", None, "screen/")
    sights.add(stage, "play between sessions", "Okra", "chronicle/")
    sights.add(stage, "first-edition sheet", "Marrow")
    sights.add(stage, "first-edition dashboard", "MC")
    sights.add(stage, "first-edition rules", "MC", "/rules/first-edition/")
    return sights


def battle():
    sights, stage = Sights(), Stage("The Salt Flats", "second-edition")
    for player, name, weapon in (("Ines", "Vesper", "machete"), ("Jo", "Marrow", "shotgun"), ("Sam", "Okra", "smg")):
        stage.seat(player, name)
        stage.act(name, character_actions.make_character, name, step="")
        stage.on_sheet(name, gear_actions.acquire, stage.table.rules.gear[weapon])
    stage.on_sheet("Okra", harm_actions.suffer_harm, work_out(Blow(2), 0))
    stage.on_sheet("Okra", gear_actions.acquire, stage.table.rules.trappings["battle-vehicle"])
    stage.on_sheet("Okra", gear_actions.acquire, stage.table.rules.trappings["angel-kit"])
    stage.on_sheet("Okra", supply_actions.add, stage["Okra"].trappings.last(), "Gauze", 2)
    stage.pick("Okra", stage.roll("Okra", "outdistance", (4, 4)), 0)
    stage.roll("Okra", "shoulder", (1, 2))
    stage.roll("Okra", "keep-an-eye-out", (5, 5))
    stage.roll("Okra", "seize-by-force", (4, 4))
    duel = stage.roll("Vesper", "single-combat", (2, 3), target=stage["Marrow"])
    stage.act("Vesper", picks.pick, duel, 2, 1)
    stage.act("Marrow", picks.pick, duel, 3, 0)
    sights.add(stage, "a duel for its roller", "Vesper")
    sights.add(stage, "a duel for the one who would stop", "Marrow")
    sights.add(stage, "a lookout", "Okra")
    sights.add(stage, "a battle for the MC", "MC")
    return sights


def lifestyles():
    """As a session of the second edition opens. Okra pays nothing, and the others have yet to pay."""
    sights, stage = Sights(), Stage("The Salt Flats", "second-edition")
    for name, playbook, barter in (("Vesper", "angel", 1), ("Marrow", "hardholder", 3), ("Okra", "driver", 0)):
        stage.seat(f"{name}’s player", name)
        stage.act(name, character_actions.make_character, name, step="")
        stage.table.characters.filter(name=name).update(
            playbook_key=playbook, barter=barter, highlights=["cool", "hot"]
        )
    stage.on_sheet("Marrow", gear_actions.acquire, stage.table.rules.trappings["holding"])
    stage.act("MC", world_actions.prepare, Threat, "Gravel")
    stage.act("MC", chronicle_actions.start_session)
    stage.on_sheet("Okra", lifestyle_actions.pay, 0)
    sights.add(stage, "who has yet to pay", "MC")
    sights.add(stage, "a lifestyle to pay", "Vesper")
    return sights


def late():
    sights, stage = Sights(), Sample("burned-over", late=True)
    vesper, mc = stage["Vesper"], stage.seats["MC"]
    wording = stage.table.rules.moves["act-under-fire"].stored()
    Letter.objects.create(character=vesper, sender=mc, recipient=vesper.seat, wording=wording)
    life = PastLife.objects.create(character=vesper, playbook="Harrier", sheet=old_sheet_of(vesper).stored())
    draft = stage.on_sheet("Tin Psalm", draft_actions.open_for, "change_playbook", {"free": True})
    sights.add(stage, "draft change_playbook", "Tin Psalm", draft.get_absolute_url())
    for kind, base in (("custom_improvement", {}), ("retirement", {}), ("war", {"move": "wage-war"})):
        sights.add(
            stage,
            f"draft {kind}",
            "Vesper",
            stage.on_sheet("Vesper", draft_actions.open_for, kind, base).get_absolute_url(),
        )
    draft = stage.act(
        "MC", draft_actions.open_for, stage.act("MC", character_actions.make_character), "custom_playbook"
    )
    sights.add(stage, "draft custom_playbook", "MC", draft.get_absolute_url())
    for kind in ("moves", "playbooks"):
        sights.add(
            stage, f"draft {kind}", "MC", stage.act("MC", draft_actions.open_privately, kind, {}, {}).get_absolute_url()
        )
    copied = stage.table.rules.moves["frenzy"]
    draft = stage.act(
        "MC", draft_actions.open_privately, "moves", move_values.values_of(copied, stage.table.rules), copied.stored()
    )
    sights.add(stage, "draft of a move with options", "MC", draft.get_absolute_url())
    sights.add(stage, "Lost Sword", "Okra", stage.table.lost_swords.get(name="Low Tide").get_absolute_url())
    sights.add(stage, "Lost Sword builder", "MC", stage.act("MC", lost_sword_actions.make_enemy).get_absolute_url())
    half_built = stage.act("MC", lost_sword_actions.make_enemy)
    stage.act("MC", lost_sword_actions.choose_configuration, half_built, "bishop")
    sights.add(stage, "Lost Sword builder with its slots", "MC", half_built.get_absolute_url())
    sights.add(stage, "sheet below the line", "Vesper")
    sights.add(stage, "groundwork", "MC", "gamechanger/")
    sights.add(stage, "book", "Vesper", "book/")
    for name, place in (
        ("character", f"c/{vesper.id}/"),
        ("machine", f"machines/{stage.table.lost_swords.get(name='Low Tide').id}/"),
        ("old sheet", f"past-lives/{life.id}/"),
        ("moves", "moves/"),
        ("chronicle", "chronicle/"),
    ):
        sights.add(stage, f"printed {name}", "Vesper", f"print/{place}")
    sights.add(stage, "rules", "MC", "/rules/burned-over/")
    return sights


def _reach_the_line(stage):
    boxes = dict.fromkeys(map(str, range(stage.table.rules.line)), True)
    stage.table.characters.update(improvements=boxes, improvements_owed=1)


def _unlock(stage, key):
    stage.act("MC", ballots.decide, "choice", key)
    stage.act("MC", ballots.decide, "rule", "first-key")
    _reach_the_line(stage)
    stage.on_sheet("Vesper", improvement_actions.improve, "future-gamechanger")


def endings():
    sights = Sights()
    for key in ("changing-the-guard", "the-forced-door", "new-horizons", "epilogues"):
        _unlock(stage := _small(), key)
        sights.add(stage, f"{key} for the MC", "MC", "gamechanger/")
        sights.add(stage, key, "Vesper", "gamechanger/")
    _unlock(stage := _small(), "epilogues")
    stage.on_sheet("Vesper", epilogues.write_epilogue, "She keeps the gate until the sea comes back.")
    stage.act("Vesper", epilogues.pass_the_turn, stage.seats["Vesper"])
    stage.act("MC", epilogues.end_with_epilogues)
    sights.add(stage, "closed book", "MC")
    sights.add(stage, "closed shared screen", None, "screen/")
    _reach_the_line(stage := _small())
    stage.act("Vesper", safety_actions.pause, True)
    sights.add(stage, "paused", "Vesper")
    return sights


def prep_without_fronts():
    sights, stage = Sights(), Sample("second-edition")
    stage.act("MC", flip_switch, "gamechangers", True)
    stage.act("MC", ballots.open_ballots, list(Question))
    sights.add(stage, "essential threats", "MC", "threat-map/")
    sights.add(stage, "an ally for the MC", "MC", stage.table.threats.get(name="Wren").get_absolute_url())
    sights.add(stage, "borrowed ballots", "Vesper", "gamechanger/")
    return sights


PARTS = (beginning, playing, first_edition, battle, lifestyles, late, endings, prep_without_fronts)


@transaction.atomic
def lay_all():
    return {part.__name__: dict(part()) for part in PARTS}
