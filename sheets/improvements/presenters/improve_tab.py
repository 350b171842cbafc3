from collections.abc import Callable
from dataclasses import dataclass

from moves.rules.schema import Improvement
from moves.rules.words import counted
from sheets.improvements.actions import boxes, capped_boxes, future_boxes
from sheets.models import Character, Decision, PastLife
from sheets.prompts.highlights import afresh_url


@dataclass(frozen=True)
class ImprovementsOwed:
    count: int
    # Shown while none is owed.
    hint: str


def present_owed(character: Character) -> ImprovementsOwed:
    if character.playbook and character.playbook.improvements:
        hint = f"Every {character.improvement_cost} XP earns one of these."
    else:
        hint = "This character has no list of improvements."
    return ImprovementsOwed(character.improvements_owed, hint)


@dataclass(frozen=True)
class ImprovementBox:
    key: str
    text: str
    is_taken: bool
    is_locked: bool
    # Why it can't be taken now, apart from being locked.
    obstacles: list[str]
    # Turning a key asks first.
    turns_key: bool
    may_take: bool
    may_tick: bool
    may_clear: bool


@dataclass(frozen=True)
class PastLifeButton:
    id: str
    playbook: str
    # Empty if the character has kept their name.
    old_name: str


@dataclass(frozen=True)
class ImproveTab:
    character: Character
    edits: bool
    decisions: list[Decision]
    boxes: list[ImprovementBox]
    future_boxes: list[ImprovementBox]
    # Such as "opens in 2 more improvements". Empty once the ungiven future is open.
    future_opens: str
    past_lives: list[PastLifeButton]
    # A character with no ungiven future switches at will. The MC can change anyone else's playbook.
    may_switch_playbook: bool
    may_change_playbook: bool
    # Set where highlights last.
    afresh_url: str


def present_improve(character: Character, why_no_key: Callable[[], str], *, edits: bool, is_mc: bool) -> ImproveTab:
    """`why_no_key` reads the gamechanger, so it is called only for a box that could turn a key."""
    capped, future = capped_boxes(character), future_boxes(character)
    to_go = character.improvements_to_the_line

    def present_box(key: str, box: Improvement, *, is_future: bool) -> ImprovementBox:
        is_taken = key in character.improvements
        is_locked = is_future and to_go > 0
        obstacles = []
        if not is_taken and key in capped:
            obstacles.append(capped[key])
        if not is_taken and not is_locked and box.turns_key and (reason := why_no_key()):
            obstacles.append(reason)
        return ImprovementBox(
            key=key,
            text=box.text,
            is_taken=is_taken,
            is_locked=is_locked,
            obstacles=obstacles,
            turns_key=box.turns_key,
            may_take=edits and not (is_taken or is_locked or obstacles),
            may_tick=edits and not is_taken,
            may_clear=is_taken and (is_mc if is_future else edits),
        )

    switches_at_will = not future or character.playbook is None
    return ImproveTab(
        character=character,
        edits=edits,
        decisions=list(character.decisions.all()) if edits else [],
        boxes=[present_box(key, box, is_future=False) for key, box in boxes(character).items()],
        future_boxes=[present_box(key, box, is_future=True) for key, box in future.items()],
        future_opens=f"opens in {counted(to_go, 'more improvement')}" if to_go else "",
        past_lives=[_past_life_button(life, character) for life in character.past_lives.all()],
        may_switch_playbook=edits and not character.step and switches_at_will,
        may_change_playbook=is_mc and not character.step and not switches_at_will,
        afresh_url=afresh_url(character.table) if edits else "",
    )


def _past_life_button(life: PastLife, character: Character) -> PastLifeButton:
    name = life.old_sheet.name
    return PastLifeButton(life.id, life.playbook, old_name="" if name == character.title else name)
