"""Effects that leave someone something to answer: a prompt, or a decision for the player."""

from campaigns.events.changes import Change
from moves.rules import decisions
from moves.rules.schema import effects
from moves.rules.schema.base import StoredContent
from moves.rules.words import signed, stat_name
from sheets.effects.applying import EffectContext, apply
from sheets.gigs import actions as gigs
from sheets.models import Character, Decision, Fate, Prompt


def _ask_the_mc(change: Change, character: Character, kind: str, text: str, grants: StoredContent | None) -> None:
    change.create(Prompt(character=character, kind=kind, text=text, grants=grants, asked_by=change.event_id))


@apply.register
def invite_reliable(effect: effects.InviteReliable, character: Character, context: EffectContext) -> str:
    text = f"{character.title} invites you to make an NPC reliable."
    if context.roll and context.roll.how:
        text += f" “{context.roll.how}”"
    _ask_the_mc(context.change, character, Prompt.Kind.RELIABLE, f"{text} {effect.advice}", grants=None)
    return "The MC is invited to make them reliable"


@apply.register
def ask_for_gig(effect: effects.AskForGig, character: Character, context: EffectContext) -> str:
    gig = (context.roll and context.roll.how) or "Whatever work there is"
    if gigs.is_asked_for(character, gig):
        return context.does_nothing(
            f"{character.title} has already asked for that gig, and the MC has yet to settle it"
        )
    gigs.ask_the_mc(context.change, character, Prompt.Kind.GIG, gig, effect)
    return "The MC is asked for the gig"


@apply.register
def let_the_mc_offer(effect: effects.McOffer, character: Character, context: EffectContext) -> str:
    if character.stats.get(effect.stat) == effect.at:
        text = f"{character.title} now has {stat_name(effect.stat)} {signed(effect.at)}. Offer {effect.text} with it?"
        offered = effects.Option(text=effect.text, effects=effect.effects)
        _ask_the_mc(context.change, character, Prompt.Kind.OFFER, text, grants=offered.stored())
    return ""


@apply.register
def call_for_move(effect: effects.CallFor, character: Character, context: EffectContext) -> str:
    if effect.move:
        move = context.change.table.rules.moves.get(effect.move)
    else:
        move = next((move for move in character.sheet.own_moves if move.kind == "special"), None)
    if move is None:
        return f"{character.title} has no such move to make"
    other = context.other_than(effect.who)
    prompt = Prompt(
        character=character,
        answerer=character,
        kind=Prompt.Kind.MOVE,
        move=move.key,
        text=f"After {context.roll.move.name}" if context.roll else "Next",
        among=[other.id] if other and move.target else [],
        asked_by=context.change.event_id,
    )
    context.change.create(prompt)
    return f"Next for {character.title}: {move.name}"


@apply.register
def open_decision(effect: effects.Choose, character: Character, context: EffectContext) -> str:
    in_play = context.change.table.characters.filter(fate=Fate.IN_PLAY)
    playbooks_in_use = set(in_play.values_list("playbook_key", flat=True))
    options = decisions.options_for(effect, character.sheet, playbooks_in_use, character.advanced)
    if not options:
        return context.does_nothing(f"“{effect.name}” has nothing left to choose from")
    most = min(effect.count, len(options))
    decision = Decision(
        character=character,
        step=context.step,
        name=effect.name,
        least=most if effect.least is None else min(effect.least, most),
        most=most,
        listed=[option.stored() for option in options],
        opened_by=context.change.event_id,
    )
    context.change.create(decision)
    return ""
