"""The move that follows each type of harm, and the offer of it. Nothing here logs.

An offer is a prompt for the move, whose `grants` holds how much harm it was: {"harm": 2}.
"""

from campaigns.events.changes import Change
from campaigns.models import Nature, Threat
from moves.rules.harm import Working
from moves.rules.schema import Move
from moves.rules.schema.base import STRANGE_HARM, HarmType, StoredContent
from moves.rules.words import signed
from sheets.models import Character, Prompt, Roll

# What the dialog opens with for a type that leaves no wound to read it from.
USUAL_STRENGTH = 1


def move_after(character: Character, harm_type: HarmType) -> Move | None:
    """If the table plays with one, and the character is there to roll it."""
    moves = () if character.fate else character.sheet.common_moves
    return next((move for move in moves if move.stat == "harm" and move.follows == harm_type), None)


def offer(
    change: Change, character: Character, working: Working, *, same_wound: bool = False, card: Roll | None = None
) -> Move | None:
    """Returns the move that follows this harm, even in an edition that leaves the MC to ask for it.

    Plain harm that was stopped has none. `same_wound` adds to the last offer. `card` is one whose effect dealt it.
    """
    is_plain = working.harm_type == "harm"
    amount = working.suffered if is_plain else working.strength
    move = move_after(character, working.harm_type) if amount or not is_plain else None
    if move is None or not change.table.rules.harm_rules.offers_moves:
        return move
    if same_wound and is_plain and (earlier := _open_offers(character, move)):
        change.update(earlier[-1], grants={"harm": amount + (amount_in(earlier[-1]) or 0)})
        return move
    prompt = Prompt(character=character, answerer=character, kind=Prompt.Kind.MOVE, move=move.key)
    prompt.grants = {"harm": amount}
    prompt.asked_by = entry_of_the_harm(change, card)
    change.create(prompt)
    return move


def entry_of_the_harm(change: Change, card: Roll | None) -> str:
    """The id of the event that shows it in the log. Of several blows, the first stands for them all."""
    if card:
        return card.id
    return change.events[0].id if change.events else change.event_id


def amount_in(prompt: Prompt) -> int | None:
    """None if the prompt is no such offer."""
    if prompt.kind != Prompt.Kind.MOVE or not isinstance(prompt.grants, dict):
        return None
    amount = prompt.grants.get("harm")
    return amount if isinstance(amount, int) else None


def _open_offers(character: Character, move: Move) -> list[Prompt]:
    return [prompt for prompt in character.prompts.filter(move=move.key, done=False) if amount_in(prompt) is not None]


def details_offered(character: Character, move: Move, prompt_id: str = "") -> StoredContent:
    """From the offer with this id, or else from the earliest, which is the one that a roll would answer."""
    offers = _open_offers(character, move) if move.stat == "harm" else []
    named = [prompt for prompt in offers if prompt.id == prompt_id]
    details = (named or offers)[0].grants if offers else None
    return details if isinstance(details, dict) else {}


def amount_offered(character: Character, move: Move, prompt_id: str = "") -> int | None:
    return details_offered(character, move, prompt_id).get("harm")


def likely_amount(character: Character, move: Move, prompt_id: str = "") -> int:
    offered = amount_offered(character, move, prompt_id)
    if offered is not None:
        return offered
    return character.wound.get("suffered", 0) if move.follows == "harm" else USUAL_STRENGTH


def name_of_harm(move: Move) -> str:
    """Such as "harm" or "Ψ-harm"."""
    return STRANGE_HARM.get(move.follows, move.follows)


def effect_on(character: Character, working: Working) -> str:
    """What a type that fills no segments does to them, as far as the edition says."""
    if working.harm_type == "harm":
        return ""
    effects = character.table.rules.harm_rules.types.get(working.harm_type)
    phrases = [effects.to_a_character if effects else ""]
    if move := move_after(character, working.harm_type):
        phrases.append(f"{move.name} follows, at {signed(working.strength) if working.strength else '+0'}")
    return "; ".join(filter(None, phrases))


def effect_on_an_npc(target: object, working: Working) -> str:
    if not isinstance(target, Threat) or target.nature != Nature.PEOPLE:
        return ""
    effects = target.table.rules.harm_rules.types.get(working.harm_type)
    return effects.to_an_npc if effects else ""
