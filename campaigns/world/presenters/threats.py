"""What a threat's dialog has besides its text: its type and kind, and its numbers in a fight."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Nature, Threat
from campaigns.world.presenters.fields import MenuOption, SavedMenu, SavedNumber, present_number, present_number_menu
from moves.rules.harm import SIZES
from moves.rules.schema.mc import ThreatType
from moves.rules.words import counted


@dataclass(frozen=True)
class TypeGroup:
    name: str
    options: list[MenuOption]


@dataclass(frozen=True)
class TypeMenu:
    save_url: str
    label_for_none: str
    groups: list[TypeGroup]
    custom_types: list[MenuOption]
    has_custom_type: bool

    @property
    def value(self) -> str:
        """That of the option that is chosen."""
        options = [*(option for group in self.groups for option in group.options), *self.custom_types]
        return next((option.value for option in options if option.is_selected), "")


@dataclass(frozen=True)
class RoadNumbers:
    frame: SavedMenu
    speed: SavedNumber
    handling: SavedNumber


@dataclass(frozen=True)
class FightNumbers:
    nature: SavedMenu
    size: SavedMenu
    deals: SavedNumber
    armor: SavedNumber
    harm: SavedNumber
    massive: SavedNumber
    environ: SavedNumber
    # Only in an edition with its own tables for vehicles.
    on_the_road: RoadNumbers | None


def present_type_menu(threat: Threat) -> TypeMenu:
    table = threat.table
    usual_types = table.rules.threat_types.values()
    usual_names = {threat_type.name.lower() for threat_type in usual_types}
    names_in_use = set(table.threats.exclude(type="").order_by().values_list("type", flat=True).distinct())
    custom_names = sorted(name for name in names_in_use if name.lower() not in usual_names)
    return TypeMenu(
        save_url=reverse("classify", args=[table.id, threat.id]),
        label_for_none="None" if threat.type else "None: just an NPC",
        groups=[_type_group(threat_type, threat) for threat_type in usual_types],
        custom_types=[MenuOption(name, name, is_selected=name == threat.type) for name in custom_names],
        has_custom_type=threat.type in custom_names,
    )


def _type_group(threat_type: ThreatType, threat: Threat) -> TypeGroup:
    name = threat_type.name
    is_of_type = name.lower() == threat.type.lower()
    options = []
    if is_of_type and threat.kind not in threat_type.kinds:
        # A retired character or a reliable NPC has a type, and none of its kinds yet.
        label = f"{name}: {threat.kind}" if threat.kind else name
        options.append(MenuOption(name, label, is_selected=True))
    elif not threat_type.kinds:
        options.append(MenuOption(name, name, is_selected=False))
    for kind in threat_type.kinds:
        options.append(MenuOption(f"{name}|{kind}", kind, is_selected=is_of_type and kind == threat.kind))
    return TypeGroup(name, options)


def present_fight_numbers(threat: Threat) -> FightNumbers:
    return FightNumbers(
        nature=present_number_menu(threat, "nature", {nature.value: nature.label for nature in Nature}),
        size=present_number_menu(threat, "size", dict(enumerate(SIZES))),
        deals=present_number(threat, "deals"),
        armor=present_number(threat, "armor"),
        harm=present_number(threat, "harm"),
        massive=present_number(threat, "massive"),
        environ=present_number(threat, "environ"),
        on_the_road=_road_numbers(threat),
    )


def _road_numbers(threat: Threat) -> RoadNumbers | None:
    rules = threat.table.rules.vehicles
    if rules is None:
        return None
    frames = {}
    for massive in range(Threat.NUMBERS["massive"] + 1):
        frame = rules.frame_for(massive)
        frames[massive] = f"Massive {massive}, {counted(frame.battle_options, 'battle option')}: {frame.such_as}"
    return RoadNumbers(
        frame=present_number_menu(threat, "massive", frames),
        speed=present_number(threat, "speed"),
        handling=present_number(threat, "handling"),
    )
