"""The steps of building a Lost Sword. All are drawn at once: which one is open is each browser's own affair."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.text import slugify

from moves.rules.lost_swords import LostSwordBuild, slot_label
from moves.rules.words import counted, listed
from sheets.lost_swords.presenters.build_options import (
    BuildOption,
    configuration_options,
    preset_options,
    system_options,
)
from sheets.models import LostSword

# The label of a slot that takes any kind of system.
SPARE_SLOT = slot_label(())


@dataclass(frozen=True)
class BuildStep:
    key: str
    name: str
    hint: str
    # What its options post to: "preset", "configuration" or "system".
    control: str
    options: list[BuildOption]
    # Such as "Pick 2 more". Empty once the step needs nothing.
    still_to_do: str
    # The whole list of systems is too long to lie open.
    is_folded: bool = False

    @property
    def chosen(self) -> str:
        return listed(option.name for option in self.options if option.is_chosen)


@dataclass(frozen=True)
class Builder:
    # The review follows these.
    steps: list[BuildStep]
    still_needs: str
    is_refit: bool


def present_builder(lost_sword: LostSword) -> Builder:
    steps = [_preset_step(lost_sword), _configuration_step(lost_sword), *_system_steps(lost_sword)]
    return Builder(steps, still_needs=_still_needs(lost_sword), is_refit=lost_sword.refitting)


def _preset_step(lost_sword: LostSword) -> BuildStep:
    return BuildStep(
        key="preset",
        name="Preset",
        hint="Its temper: what it wants, and how it defies its pilot.",
        control="preset",
        options=preset_options(lost_sword),
        still_to_do="" if lost_sword.preset else "Pick one",
    )


def _configuration_step(lost_sword: LostSword) -> BuildStep:
    hint = "Its frame, which decides the systems that it can carry."
    if lost_sword.systems:
        hint += " Any that a new one has no slot for come out."
    return BuildStep(
        key="configuration",
        name="Configuration",
        hint=hint,
        control="configuration",
        options=configuration_options(lost_sword),
        still_to_do="" if lost_sword.configuration else "Pick one",
    )


def _system_steps(lost_sword: LostSword) -> list[BuildStep]:
    """One for each sort of slot, and the last for the kinds of system that no slot names."""
    build = lost_sword.build
    every_kind = {system.kind for system in build.rules.systems.values()}
    configuration = lost_sword.chosen_configuration
    if configuration is None:
        return [_every_system_step(build, every_kind)]
    named_slots = [kinds for kinds in dict.fromkeys(configuration.slots) if kinds]
    other_kinds = every_kind.difference(*named_slots)
    return [*(_slot_step(build, kinds) for kinds in named_slots), _other_systems_step(build, other_kinds)]


def _slot_step(build: LostSwordBuild, kinds: tuple[str, ...]) -> BuildStep:
    name = slot_label(kinds)
    slots = [label for label, _ in build.slots if label == name]
    hint = f"It has {counted(len(slots), 'slot')} for these."
    if _empty_slots(build, SPARE_SLOT):
        hint += " One more can go in the spare slot."
    else:
        hint += " Only what can still fit is listed: uncheck a system to make room."
    return BuildStep(
        key=slugify(name),
        name=name,
        hint=hint,
        control="system",
        options=system_options(build, kinds),
        still_to_do=_picks_left(build, name),
    )


def _other_systems_step(build: LostSwordBuild, kinds: Collection[str]) -> BuildStep:
    options = system_options(build, kinds)
    still_to_do = _picks_left(build, SPARE_SLOT)
    if still_to_do:
        hint = "The spare slot takes any system: one of these, or another from an earlier step."
    elif options:
        hint = "The spare slot is filled. Uncheck its system to see the others."
    else:
        hint = "The spare slot holds a system from an earlier step. Uncheck one there to fit another kind."
    return BuildStep("systems", "Spare slot", hint, "system", options, still_to_do)


def _every_system_step(build: LostSwordBuild, kinds: Collection[str]) -> BuildStep:
    return BuildStep(
        key="systems",
        name="Systems",
        hint="Pick a configuration, and each of its slots gets a step. Or start from a system that you want.",
        control="system",
        options=system_options(build, kinds),
        still_to_do="Needs a configuration",
        is_folded=True,
    )


def _empty_slots(build: LostSwordBuild, label: str) -> int:
    return build.slots.count((label, ""))


def _picks_left(build: LostSwordBuild, label: str) -> str:
    count = _empty_slots(build, label)
    if count > 1:
        return f"Pick {count}"
    return "Pick one" if count else ""


def _still_needs(lost_sword: LostSword) -> str:
    needs = []
    if not lost_sword.preset:
        needs.append("a preset")
    if not lost_sword.configuration:
        needs.append("a configuration")
    empty_slots = [label for label, system_key in lost_sword.build.slots if not system_key]
    if empty_slots:
        kinds = ["any kind" if label == SPARE_SLOT else label.lower() for label in dict.fromkeys(empty_slots)]
        needs.append(f"{counted(len(empty_slots), 'system')} ({'; '.join(kinds)})")
    return listed(needs)
