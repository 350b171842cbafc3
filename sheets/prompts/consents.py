"""What needs someone else's yes: sharing a playbook, an offer from the MC, and making an NPC reliable or an ally."""

from collections.abc import Callable

from django.db.models import Q

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import Threat, Undo
from campaigns.world.cast.index import CastIndex
from moves.rules.errors import Refused
from moves.rules.schema import Option, Playbook, effects
from moves.rules.words import possessive, with_the
from sheets.characters import playbooks
from sheets.characters import queries as character_queries
from sheets.characters.history import log_for_character
from sheets.effects.applying import EffectContext, apply_all
from sheets.models import Character, Prompt
from sheets.prompts.events import PromptChanged
from sheets.ties.alliances import ally_with

RELIABLE = "Reliable"


def ask_leave(change: Change, character: Character, playbook: Playbook) -> None:
    playbooks.check_choice(character, playbook, by_mc=True)
    holder = playbooks.needs_leave(character, playbook, change.table.characters.all())
    if holder is None:
        raise Refused(f"You can be {with_the(playbook.name)} without asking anyone.")
    ask_to_share(change, character, playbook, holder)


def ask_to_share(change: Change, character: Character, playbook: Playbook, holder: Character) -> None:
    """The MC answers for a holder who has no player."""
    if character.prompts.filter(kind=Prompt.Kind.LEAVE, done=False, grants=playbook.key).exists():
        raise Refused(f"{possessive(holder.title)} player has been asked, and has yet to answer.")
    text = f"{change.seat.name} would like to play {with_the(playbook.name)} too, beside {holder.title}."
    prompt = Prompt(
        character=character,
        kind=Prompt.Kind.LEAVE,
        answerer=None if character_queries.is_unclaimed(holder) else holder,
        text=text,
        grants=playbook.key,
        asked_by=change.event_id,
    )
    change.create(prompt)
    request = f"asks to share {with_the(playbook.name)} with {holder.title}"
    log_for_character(change, character, PromptChanged(), request)


def is_yes(value: str) -> bool:
    if value not in ("yes", "no"):
        raise Refused("Answer yes or no.")
    return value == "yes"


def _give_leave(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    agrees = is_yes(value)
    if agrees:
        change.update(character, has_leave={**character.has_leave, prompt.grants: True})
    verb = "agrees" if agrees else "declines"
    text = f"{verb} to share their playbook with {character.title}"
    change.log(PromptChanged(), change.seat.name, text, cause=prompt.asked_by)


def _offer(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    option = Option.model_validate(prompt.grants)
    is_offered = is_yes(value)
    if is_offered:
        choose = effects.Choose(kind="choose", name=f"The MC offers {option.text}", least=0, options=(option,))
        apply_all([choose], EffectContext(change, character.id))
    text = f"offers {character.title} {option.text}"
    change.log(PromptChanged(), change.seat.name, text, quiet=not is_offered, cause=prompt.asked_by)


def _npc_picked(change: Change, value: str) -> Threat:
    """`value` is a threat's id, or the name of an NPC who isn't yet on the dashboard."""
    if threat := change.table.threats.filter(id=value).first():
        return threat
    if change.table.events.about(value).exists():
        raise Refused("They are no longer in the cast. Choose someone else.")
    return change.create(Threat(table=change.table, name=value, revealed=True))


def _name_the_ally(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    role = str(prompt.grants)
    npc = _npc_picked(change, value)
    ally_with(change, character, npc, role)
    _name_on_its_card(change, character, prompt, npc)
    # With no name, since they may be a secret, now or later.
    text = f"says who {possessive(character.title)} ally is: {role.lower()}"
    change.log(PromptChanged(), change.seat.name, text, cause=prompt.asked_by, undo=Undo.MC)


def _name_on_its_card(change: Change, character: Character, prompt: Prompt, npc: Threat) -> None:
    """The card that raised the question, if it names nobody. A hidden NPC stays off it."""
    raised_it = Q(applied__icontains=prompt.id) | Q(picks__applied__icontains=prompt.id)
    card = character.rolls.filter(raised_it, target_name="").first()
    if card and not visibility.is_secret(npc):
        change.update(card, aimed_at=npc.id, target_name=CastIndex.around(npc).name_of(npc))


def _make_reliable(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    if value == "no":
        text = f"declines {possessive(character.title)} invitation"
    else:
        threat = _npc_picked(change, value)
        change.update(threat, type=RELIABLE, kind="", impulse="")
        name = "an NPC" if visibility.is_secret(threat) else threat.title
        text = f"makes {name} reliable, at {possessive(character.title)} invitation"
    change.log(PromptChanged(), change.seat.name, text, cause=prompt.asked_by, undo=Undo.MC)


ANSWERS: dict[str, Callable[[Change, Character, Prompt, str], None]] = {
    Prompt.Kind.LEAVE: _give_leave,
    Prompt.Kind.OFFER: _offer,
    Prompt.Kind.RELIABLE: _make_reliable,
    Prompt.Kind.ALLY: _name_the_ally,
}
