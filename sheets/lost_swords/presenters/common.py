"""What more than one part of a Lost Sword's screen needs."""

from dataclasses import dataclass

from django.urls import reverse

from sheets.models import Character, LostSword


@dataclass(frozen=True)
class Controls:
    """Where a Lost Sword's buttons and menus post."""

    table_id: str
    lost_sword_id: str

    def url(self, control: str) -> str:
        return reverse("control-lost-sword", args=[self.table_id, self.lost_sword_id, control])


@dataclass(frozen=True)
class Slot:
    label: str
    # These three are blank while it is empty.
    system_key: str = ""
    system_name: str = ""
    system_text: str = ""
    is_disabled: bool = False


def present_slots(lost_sword: LostSword) -> list[Slot]:
    return [_slot(lost_sword, label, system_key) for label, system_key in lost_sword.build.slots]


def _slot(lost_sword: LostSword, label: str, system_key: str) -> Slot:
    if not system_key:
        return Slot(label)
    system = lost_sword.rules.systems[system_key]
    return Slot(label, system_key, system.name, system.text, is_disabled=system_key in lost_sword.disabled)


def deal_harm_url(lost_sword: LostSword) -> str:
    path = reverse("ask-deal-harm", args=[lost_sword.table_id])
    return f"{path}?target={lost_sword.id}"


def run_by(pilot: Character | None) -> str:
    return f"piloted by {pilot.title}" if pilot else "run by the MC"
