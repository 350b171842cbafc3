"""The dialogs that put a prompt to someone, and the one in which the MC asks for a move."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns import visibility
from campaigns.models import Nature, Seat
from campaigns.world.cast.listing import Cast
from moves.rules.groups import in_groups, ungrouped
from moves.rules.schema import Move
from moves.rules.schema.sessions import BestKnown
from moves.rules.words import possessive, signed, stat_name, with_names
from sheets.gigs import presenters as gigs
from sheets.lifestyle import presenters as lifestyle
from sheets.models import Character, Prompt
from sheets.prompts import highlights
from sheets.prompts.actions import NOBODY
from sheets.prompts.queries import step_in_use
from sheets.rolls.presenters.buttons import move_dialog_url, roll_url
from sheets.rolls.presenters.moves import SheetMove

Kind = Prompt.Kind

# For prompts that have no text of their own.
QUESTIONS: dict[str, str] = {
    Kind.HIGHLIGHT: (
        "{name} marks XP for every roll of a highlighted stat {how_long}. Pick one that you’d like to see them use."
    ),
    Kind.TIE: "{name} knows these equally well. Whose player highlights a stat?",
    Kind.BEST_KNOWN: "Who came to know {name} best this session? They gain +1 Hx with {name}.",
    Kind.CONTENT: "Is {name} content with the world, and with their lot in it?",
    Kind.SCAVENGE: "Is this still true of {name}? “{scavenge}”",
    Kind.GIG: "{name} asks for a gig: “{subject}”. Is there work? Whatever you put off waits here for you.",
    Kind.GIG_PUT_OFF: "You put off {name}’s gig: “{subject}”. Is there work now?",
    Kind.GIG_PAY: (
        "{name} has the gig: “{subject}”. Say how it goes, play it through, or ask for a move or two. "
        "Once it is over, what does it pay?"
    ),
}
# For prompts that are put to someone other than their character's player.
TITLES: dict[str, str] = {
    Kind.OFFER: "Offer {name} something more?",
    Kind.ALLY: "Who is {name}’s ally?",
    Kind.HIGHLIGHT: "Highlight for {name}",
    Kind.PAY_FOR: "Pay for {name}?",
    Kind.HARDSHIP: "{name} pays nothing",
    Kind.GIG: "A gig for {name}?",
    Kind.GIG_PUT_OFF: "A gig for {name} yet?",
    Kind.GIG_PAY: "What does {name}’s gig pay?",
}
NEW_NAME_LABELS: dict[str, str] = {Kind.RELIABLE: "Yes", Kind.ALLY: "Add"}
YES_OR_NO: dict[str, dict[str, str]] = {
    Kind.LEAVE: {"yes": "Yes", "no": "No"},
    Kind.OFFER: {"yes": "Yes", "no": "No"},
    Kind.PAY_FOR: {"yes": "Yes, pay for them", "no": "No"},
    Kind.CONTENT: {"yes": "Yes", "no": "No: mark 1 XP"},
    Kind.SCAVENGE: {"yes": "Yes: mark 1 XP", "no": "No: I may change it"},
}


@dataclass(frozen=True)
class MoreAnswers:
    """Folded away under the usual ones."""

    label: str
    text: str
    answers: dict[str, str]


@dataclass(frozen=True)
class QuestionDialog:
    title: str
    text: str
    # Buttons' labels, by the value that each sends.
    answers: dict[str, str]
    more: MoreAnswers | None
    # In place of the answers.
    pay_form: lifestyle.PayForm | None
    # The button beside a field for a new NPC's name. Empty if there is no such field.
    new_name_label: str
    # Set on the questions that every player gets as a session starts and ends, where highlights last.
    afresh_url: str
    answer_url: str
    skip_url: str


@dataclass(frozen=True)
class MovePromptDialog:
    title: str
    text: str
    prompt: Prompt
    # Set if the move has questions that the prompt doesn't answer.
    move_dialog_url: str
    roll_url: str
    throws_dice: bool
    submit_label: str
    misses_if: str
    skip_url: str


@dataclass(frozen=True)
class MoveToAskFor:
    name: str
    stat_label: str
    url: str


@dataclass(frozen=True)
class AskForMoveDialog:
    character_title: str
    groups: list[list[MoveToAskFor]]
    # The edition's groups of moves, by name.
    folded_groups: dict[str, list[MoveToAskFor]]


def title(prompt: Prompt, character: Character) -> str:
    if prompt.kind == Kind.MOVE:
        move = character.table.rules.moves.get(prompt.move)
        name = move.name if move else prompt.move.capitalize()
        return f"{name}: {prompt.subject}" if prompt.subject else name
    if prompt.kind in TITLES:
        return TITLES[prompt.kind].format(name=character.title)
    return prompt.get_kind_display()


def present_question(seat: Seat, character: Character, prompt: Prompt) -> QuestionDialog:
    offers_new_highlights = prompt.kind in (Kind.LIFESTYLE, Kind.BEST_KNOWN)
    return QuestionDialog(
        title=title(prompt, character),
        text=prompt.text or _usual_text(character, prompt),
        answers=_answers(seat, character, prompt),
        more=_more_answers(seat, character, prompt),
        pay_form=lifestyle.present_pay_form(character, prompt) if prompt.kind == Kind.LIFESTYLE else None,
        afresh_url=highlights.afresh_url(seat.table) if offers_new_highlights else "",
        new_name_label=NEW_NAME_LABELS.get(prompt.kind, ""),
        answer_url=reverse("answer-prompt", args=[seat.table_id, prompt.id]),
        skip_url=reverse("skip-prompt", args=[seat.table_id, prompt.id]),
    )


def _usual_text(character: Character, prompt: Prompt) -> str:
    if prompt.kind == Kind.PAY_FOR:
        return lifestyle.pay_for_text(character, prompt)
    if prompt.kind == Kind.HARDSHIP:
        return lifestyle.hardship_text(character)
    return with_names(
        QUESTIONS.get(prompt.kind, ""),
        name=character.title,
        scavenge=character.scavenge,
        subject=prompt.subject,
        how_long="from now on" if highlights.are_lasting(character.table) else "this session",
    )


def _more_answers(seat: Seat, character: Character, prompt: Prompt) -> MoreAnswers | None:
    if prompt.kind == Kind.HARDSHIP and (creditors := lifestyle.creditor_answers(seat)):
        text = f"The debt goes on {possessive(character.title)} sheet, once the table knows of that NPC."
        return MoreAnswers("Name the NPC who pays", text, creditors)
    step = step_in_use(seat.table, BestKnown)
    if prompt.kind != Kind.BEST_KNOWN or step is None or not step.or_else:
        return None
    loss = f"{signed(step.or_else)} Hx"
    answers = {NOBODY + id: f"{name}: {loss}" for id, name in _answers(seat, character, prompt).items()}
    text = f"Then name someone who got {character.title} wrong, or anyone. They take {loss} with {character.title}."
    return MoreAnswers("Nobody did", text, answers)


def _answers(seat: Seat, character: Character, prompt: Prompt) -> dict[str, str]:
    if prompt.kind in YES_OR_NO:
        return YES_OR_NO[prompt.kind]
    if prompt.kind == Kind.HIGHLIGHT:
        stats = [stat for stat in seat.table.rules.stats if stat not in character.highlights]
        return {stat: _to_highlight(character, stat) for stat in stats}
    if prompt.kind == Kind.HARDSHIP:
        return lifestyle.hardship_answers(seat.table)
    if prompt.kind in (Kind.GIG, Kind.GIG_PUT_OFF):
        return gigs.gig_answers(prompt)
    if prompt.kind == Kind.GIG_PAY:
        return gigs.pay_answers(prompt)
    if prompt.kind == Kind.RELIABLE:
        return {npc_id: f"Yes: {label}" for npc_id, label in _npcs(seat).items()} | {"no": "No"}
    if prompt.kind == Kind.ALLY:
        return _possible_allies(seat)
    return {other.id: other.title for other in seat.table.characters.filter(id__in=prompt.among)}


def _to_highlight(character: Character, stat: str) -> str:
    label = f"{stat_name(stat)} {signed(character.stats[stat])}"
    return f"{label} (no XP until the session ends)" if stat in character.lost_highlights else label


def _npcs(seat: Seat) -> dict[str, str]:
    cast = Cast.for_the_mc(visibility.visible_to(seat, seat.table.threats.all()))
    return {npc.id: cast.label_of(npc) for npc in cast.on_offer()}


def _possible_allies(seat: Seat) -> dict[str, str]:
    """The player won't see a hidden one, so the MC is told which those are."""
    cast = Cast.for_the_mc(visibility.visible_to(seat, seat.table.threats.all()))
    people = [npc for npc in cast.on_offer() if npc.nature == Nature.PEOPLE]
    return {npc.id: cast.label_of(npc) + (" (hidden)" if visibility.is_secret(npc) else "") for npc in people}


def present_move_prompt(character: Character, prompt: Prompt, move: Move) -> MovePromptDialog:
    sheet_move = SheetMove(move, character.sheet)
    if prompt.subject:
        text = f"{character.title} rolls again to keep “{prompt.subject}”. Skipping this lets it go."
    else:
        text = f"{character.title}: {move.text or move.when}"
    has_questions = sheet_move.asks_first and not prompt.trapping and not prompt.subject
    return MovePromptDialog(
        title=title(prompt, character),
        text=text,
        prompt=prompt,
        move_dialog_url=move_dialog_url(character, move, prompt.id) if has_questions else "",
        roll_url=roll_url(character, move),
        throws_dice=bool(sheet_move.ways),
        submit_label=_submit_label(sheet_move, prompt),
        misses_if=move.misses_if,
        skip_url=reverse("skip-prompt", args=[character.table_id, prompt.id]),
    )


def _submit_label(sheet_move: SheetMove, prompt: Prompt) -> str:
    label = f"Roll {sheet_move.label}" if sheet_move.ways else sheet_move.label
    for trapping in sheet_move.trappings:
        if trapping.id == prompt.trapping:
            return f"{label} for {trapping.name}"
    return label


def present_ask_for_move(character: Character) -> AskForMoveDialog:
    sheet = character.sheet
    rules = sheet.edition

    def buttons(moves: list[Move]) -> list[MoveToAskFor]:
        return [_to_ask_for(character, SheetMove(move, sheet)) for move in moves]

    common = ungrouped(rules, sheet.common_moves)
    basic = [move for move in common if move.kind == "basic"]
    occasional = [move for move in common if move.kind != "basic"]
    grouped = in_groups(rules, [*sheet.common_moves, *sheet.own_moves])
    return AskForMoveDialog(
        character.title,
        groups=[buttons(moves) for moves in (basic, ungrouped(rules, sheet.own_moves), occasional) if moves],
        folded_groups={group.name: buttons(group.moves) for group in grouped},
    )


def _to_ask_for(character: Character, sheet_move: SheetMove) -> MoveToAskFor:
    return MoveToAskFor(
        name=sheet_move.move.name,
        stat_label=next((label for _, label in sheet_move.ways), ""),
        url=reverse("ask-for-move", args=[character.table_id, character.id, sheet_move.move.key]),
    )
