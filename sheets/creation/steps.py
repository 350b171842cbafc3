"""The steps of making a character, and what each still needs."""

from collections.abc import Collection

from moves.rules.words import possessive
from sheets.characters import playbooks
from sheets.models import Character, Fate, Trapping

STEPS = {
    "playbook": "Playbook",
    "name": "Name",
    "stats": "Stats",
    "moves": "Moves",
    "scavenge": "Scavenge",
    "gear": "Gear",
    "trappings": "Trappings",
    "hx": "Hx",
}


def _steps_that_ask_nothing(character: Character) -> set[str]:
    """These only hand things over."""
    asking = {decision.step for decision in character.decisions.all()}
    if character.step == "trappings" or any(_asks_something(each) for each in character.trappings.all()):
        asking.add("trappings")
    return {"moves", "gear", "trappings"} - asking


def _asks_something(trapping: Trapping) -> bool:
    return bool(trapping.plan.groups or trapping.plan.blanks or trapping.built.uncounted)


def steps_for(character: Character) -> dict[str, str]:
    playbook = character.playbook
    if playbook is None:
        return {"playbook": STEPS["playbook"]}
    skipped = _steps_that_ask_nothing(character)
    if playbooks.is_settled(character):
        skipped.add("playbook")
    if character.keeps_stats:
        skipped.add("stats")
    if playbook.personal:
        skipped |= {"moves", "gear", "scavenge"}
    if not playbook.scavenge:
        skipped.add("scavenge")
    return {step: name for step, name in STEPS.items() if step not in skipped}


def arrival(steps: Collection[str], step: str) -> tuple[str, list[str]]:
    """Where someone sent to this step lands, and the steps skipped just before that one."""
    order = list(STEPS)
    onward = order[order.index(step or "playbook") :]
    landing = next((each for each in onward if each in steps), "playbook")
    skipped = []
    for earlier in reversed(order[: order.index(landing)]):
        if earlier in steps:
            break
        skipped.append(earlier)
    return landing, skipped


def still_needed(character: Character, step: str) -> list[str]:
    if step == "playbook":
        return [] if character.playbook else ["a playbook"]
    if step == "stats":
        return [] if character.stat_line else ["a stat line"]
    open_ones = [each for each in character.decisions.all() if each.step == step and not each.is_made]
    needs = [f"{each.name} (pick {each.least - len(each.gains)})" for each in open_ones]
    if step == "trappings":
        limited = [trapping for trapping in character.trappings.all() if not trapping.unlimited]
        needs += [f"{possessive(trapping.title)} picks" for trapping in limited if trapping.built.picks_to_make]
    return list(dict.fromkeys(needs))


def is_introduced(character: Character) -> bool:
    """Whether there is enough of them for others to set Hx with."""
    return character.step not in ("playbook", "name") and character.fate == Fate.IN_PLAY
