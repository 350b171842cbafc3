from dataclasses import dataclass

from django.urls import reverse

from moves.rules.decisions import gear_summary
from sheets.characters.queries import others
from sheets.gear.tags import TagChip, present_tags
from sheets.models import Character, Item, Trapping
from sheets.trappings.presenters import TrappingPanel, present_trapping
from sheets.written.listing import is_being_listed

# These trappings go above the gear, where a new one is seen at once.
KINDS_WITH_PEOPLE = ("holding", "gang", "followers", "venue")
HARM_TYPES = {"harm": "Harm", "s": "s-harm", "psi": "Ψ-harm", "environ": "Environ"}
RATED_HARM_TYPES = ("harm", "environ")


@dataclass(frozen=True)
class ItemRow:
    item: Item
    table_id: str
    edits: bool
    tags: list[TagChip]
    harm_types: dict[str, str]
    has_rated_harm: bool
    stow_label: str


@dataclass(frozen=True)
class ItemList:
    character_id: str
    rows: list[ItemRow]


@dataclass(frozen=True)
class Scavenge:
    character: Character
    edits: bool

    @property
    def is_in_the_rules(self) -> bool:
        return self.character.table.rules.rolls_barter


@dataclass(frozen=True)
class GearButtons:
    character: Character
    edits: bool
    has_barter_to_give: bool


@dataclass(frozen=True)
class GearTab:
    # Links to these come first, for whoever can finish them.
    unfinished: list[Trapping]
    trappings_above: list[TrappingPanel]
    items: ItemList
    trappings_below: list[TrappingPanel]
    scavenge: Scavenge
    gigs: tuple[str, ...]
    buttons: GearButtons


def present_gear(character: Character, *, edits: bool) -> GearTab:
    panels = [present_trapping(trapping, character, edits=edits) for trapping in character.trappings.all()]
    return GearTab(
        unfinished=[panel.trapping for panel in panels if edits and panel.is_unfinished],
        trappings_above=[panel for panel in panels if panel.trapping.plan.kind in KINDS_WITH_PEOPLE],
        items=present_items(character, edits=edits),
        trappings_below=[panel for panel in panels if panel.trapping.plan.kind not in KINDS_WITH_PEOPLE],
        scavenge=Scavenge(character, edits),
        gigs=character.playbook.gigs if character.playbook else (),
        buttons=present_gear_buttons(character, edits=edits),
    )


def present_gear_buttons(character: Character, *, edits: bool) -> GearButtons:
    has_barter_to_give = not character.table.rules.rolls_barter and character.barter > 0
    return GearButtons(character, edits, has_barter_to_give)


def present_items(character: Character, *, edits: bool) -> ItemList:
    return ItemList(character.id, [present_item(item, character, edits=edits) for item in character.items.all()])


def present_item(item: Item, character: Character, *, edits: bool) -> ItemRow:
    return ItemRow(
        item=item,
        table_id=character.table_id,
        edits=edits,
        tags=present_tags(character.table.rules, item.tag_list),
        harm_types=HARM_TYPES,
        has_rated_harm=item.harm_type in RATED_HARM_TYPES,
        stow_label="Take it up" if item.stowed else "Put it away",
    )


@dataclass(frozen=True)
class CatalogueEntry:
    key: str
    name: str
    summary: str


@dataclass(frozen=True)
class Catalogue:
    character: Character
    gear: list[CatalogueEntry]
    trappings: list[CatalogueEntry]
    is_being_listed: bool


def present_catalogue(character: Character) -> Catalogue:
    rules = character.table.rules
    return Catalogue(
        character=character,
        gear=[CatalogueEntry(gear.key, gear.name, gear_summary(gear) or gear.text) for gear in rules.gear.values()],
        trappings=[CatalogueEntry(design.key, design.name, design.text) for design in rules.trappings.values()],
        is_being_listed=is_being_listed(character),
    )


@dataclass(frozen=True)
class GiveDialog:
    what: str
    give_url: str
    recipients: list[Character]
    # None unless it is barter that is given.
    most_barter: int | None = None


def present_give(character: Character, thing: Item | Trapping) -> GiveDialog:
    give_url = reverse("give", args=[character.table_id, thing.id])
    return GiveDialog(thing.title, give_url, others(character))


def present_give_barter(character: Character) -> GiveDialog:
    give_url = reverse("give-barter", args=[character.table_id, character.id])
    return GiveDialog("barter", give_url, others(character), most_barter=character.barter)
