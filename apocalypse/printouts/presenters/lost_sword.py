from dataclasses import dataclass

from apocalypse.printouts.presenters.common import Heading, TickBox, Track, defined_tags
from moves.reference.handout import HandoutSection, piloting_sections
from moves.rules.lost_swords import LostSwordBuild
from moves.rules.schema.editions import Tag
from moves.rules.schema.lost_swords import Configuration
from moves.rules.weapons import Weapon
from sheets.lost_swords.presenters.common import run_by
from sheets.lost_swords.presenters.schematic import Schematic, present_schematic
from sheets.models import LostSword

REPAIRS = {"field": "repair in the field", "garage": "needs a garage", "never": "past repair"}


@dataclass(frozen=True)
class PrintedSlot:
    name: str
    text: str
    is_disabled: bool


@dataclass(frozen=True)
class PrintedWeapon:
    name: str
    facts: str


@dataclass(frozen=True)
class PrintedLostSword:
    lost_sword: LostSword
    title: str
    heading: Heading
    subtitle: str
    schematic: Schematic
    build: LostSwordBuild
    conditions: list[TickBox]
    configuration: Configuration | None
    slots: list[PrintedSlot]
    weapons: list[PrintedWeapon]
    salvos_fired: Track
    tags: list[Tag]
    piloting: list[HandoutSection]


def present_lost_sword(lost_sword: LostSword) -> PrintedLostSword:
    table = lost_sword.table
    build = lost_sword.build
    weapons = build.weapons(lost_sword.pilot.sheet.carried if lost_sword.pilot else ())
    return PrintedLostSword(
        lost_sword=lost_sword,
        title=f"{lost_sword.title} · {table.name}",
        heading=Heading(lost_sword.title),
        subtitle=_subtitle(lost_sword),
        schematic=present_schematic(lost_sword),
        build=build,
        conditions=_conditions(lost_sword),
        configuration=lost_sword.chosen_configuration,
        slots=[_slot(lost_sword, label, system_key) for label, system_key in build.slots],
        weapons=[_weapon(weapon) for weapon in weapons],
        salvos_fired=Track(filled=lost_sword.most_salvos - lost_sword.salvos, length=lost_sword.most_salvos),
        tags=defined_tags(table.rules, (tag for weapon in weapons for tag in weapon.tags)),
        piloting=piloting_sections(table.rules),
    )


def _subtitle(lost_sword: LostSword) -> str:
    secrecy = "" if lost_sword.revealed else " · secret"
    return f"Lost Sword · {run_by(lost_sword.pilot)}{secrecy}"


def _conditions(lost_sword: LostSword) -> list[TickBox]:
    boxes = []
    for harm, condition in enumerate(lost_sword.rules.conditions):
        facts = [f"{harm}-harm"] if harm else []
        if condition.repair:
            facts.append(REPAIRS[condition.repair])
        boxes.append(TickBox(condition.name, is_ticked=harm == lost_sword.damage, note=" · ".join(facts)))
    return boxes


def _slot(lost_sword: LostSword, label: str, system_key: str) -> PrintedSlot:
    system = lost_sword.rules.systems.get(system_key)
    if system is None:
        return PrintedSlot("Empty slot", label, is_disabled=False)
    return PrintedSlot(system.name, system.text or label, is_disabled=system_key in lost_sword.disabled)


def _weapon(weapon: Weapon) -> PrintedWeapon:
    load = [weapon.load] if weapon.load else []
    return PrintedWeapon(weapon.name, " · ".join([weapon.rating, *load, *weapon.tags]))
