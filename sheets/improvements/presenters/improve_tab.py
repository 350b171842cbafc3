from collections.abc import Callable
from dataclasses import dataclass

from moves.rules.schema import Improvement
from moves.rules.words import counted
from sheets.improvements.actions import boxes, capped_boxes, future_boxes, switches_playbook_at_will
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
    box_list = _BoxList(character, capped_boxes(character), why_no_key, edits=edits, is_mc=is_mc)
    to_go = character.improvements_to_the_line
    switches_at_will = switches_playbook_at_will(character)
    return ImproveTab(
        character=character,
        edits=edits,
        decisions=list(character.decisions.all()) if edits else [],
        boxes=[box_list.above_the_line(key, box) for key, box in boxes(character).items()],
        future_boxes=[box_list.below_the_line(key, box) for key, box in future_boxes(character).items()],
        future_opens=f"opens in {counted(to_go, 'more improvement')}" if to_go else "",
        past_lives=[_past_life_button(life, character) for life in character.past_lives.all()],
        may_switch_playbook=edits and not character.step and switches_at_will,
        may_change_playbook=is_mc and not character.step and not switches_at_will,
        afresh_url=afresh_url(character.table) if edits else "",
    )


@dataclass(frozen=True)
class _BoxList:
    """Presents a character's boxes to one viewer."""

    character: Character
    capped: dict[str, str]
    why_no_key: Callable[[], str]
    edits: bool
    is_mc: bool

    def above_the_line(self, key: str, box: Improvement) -> ImprovementBox:
        return self._present(key, box, is_locked=False, may_clear=self.edits)

    def below_the_line(self, key: str, box: Improvement) -> ImprovementBox:
        return self._present(key, box, is_locked=self.character.improvements_to_the_line > 0, may_clear=self.is_mc)

    def _present(self, key: str, box: Improvement, *, is_locked: bool, may_clear: bool) -> ImprovementBox:
        is_taken = key in self.character.improvements
        obstacles = [] if is_taken else self._obstacles(key, box, is_locked=is_locked)
        return ImprovementBox(
            key=key,
            text=box.text,
            is_taken=is_taken,
            is_locked=is_locked,
            obstacles=obstacles,
            turns_key=box.turns_key,
            may_take=self.edits and not (is_taken or is_locked or obstacles),
            may_tick=self.edits and not is_taken,
            may_clear=may_clear and is_taken,
        )

    def _obstacles(self, key: str, box: Improvement, *, is_locked: bool) -> list[str]:
        obstacles = [self.capped[key]] if key in self.capped else []
        if box.turns_key and not is_locked and (reason := self.why_no_key()):
            obstacles.append(reason)
        return obstacles


def _past_life_button(life: PastLife, character: Character) -> PastLifeButton:
    name = life.old_sheet.name
    return PastLifeButton(life.id, life.playbook, old_name="" if name == character.title else name)
