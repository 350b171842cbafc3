"""Rolls, fights and sessions."""

from datetime import date
from functools import partial

from apocalypse.chronicle import actions as chronicle_actions
from apocalypse.fights.aiming import work_out as work_out_hits
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from apocalypse.fights.dealing import deal
from campaigns.messages import actions as message_actions
from campaigns.models import Clock, Front, Threat, Zone
from campaigns.safety import actions as safety_actions
from campaigns.sessions.actions import answer_about_fun, correct_date
from campaigns.stars import actions as star_actions
from campaigns.tables.actions import set_time_zone
from campaigns.world import actions as world_actions
from moves.rules.harm import Blow, work_out
from sheets.bonuses import actions as bonus_actions
from sheets.harm import actions as harm_actions
from sheets.harm.events import HarmChanged
from sheets.prompts import actions as prompt_actions
from sheets.prompts import queries as prompt_queries
from sheets.rolls import bare_rolls
from sheets.rolls.actions import amendments, becoming, countdowns, picks, rounds, showing
from sheets.rolls.actions import making as roll_making
from sheets.rolls.actions.allies import Ally
from sheets.rolls.actions.answers import Answers
from sheets.rolls.queries import move_named


def fighting(turn):
    me, seat, other = turn.me, turn.seat, turn.other
    fights = [move for move in turn.rules.moves.values() if move.fight and move.kind == "basic"]
    for moves in (fights, [*me.sheet.own_moves, *me.sheet.common_moves]):
        move = turn.one_of(move for move in moves if move.stat != "harm")
        yield seat, roll_making.make_move, me, move, turn.dice, Answers(target=other, how="So")
    yield seat, harm_actions.suffer_harm, me, work_out(Blow(turn.rng.randint(1, 4)), me.sheet.armor()), other
    yield seat, harm_actions.heal, me, turn.rng.randint(1, 4), other
    yield seat, harm_actions.take_debility, me, turn.rng.choice(["broken", "shattered"])
    if option := turn.one_of(turn.rules.midnight_options):
        yield seat, harm_actions.mark_midnight_box, me, option.mark, turn.on
    if turn.rules.battle_countdown:
        yield turn.mc, countdowns.start_battle
        yield seat, roll_making.make_move, me, turn.rules.moves["provide-covering-fire"], turn.dice
    stat = turn.one_of(turn.rules.stats)
    yield seat, roll_making.make_move, me, move_named(turn.mc, stat), turn.dice
    yield seat, bonus_actions.add_bonus, me, 1, "luck", False, turn.on
    for wound in turn.table.events.of_kind(HarmChanged).filter(undone_by="").order_by("-position")[:1]:
        hurt = turn.table.characters.filter(id=wound.payload.character_id).first()
        if hurt and wound.payload.harm_move:
            move = turn.rules.moves[wound.payload.harm_move]
            yield turn.mc, prompt_actions.ask_for_move, hurt, move
            yield turn.mc, roll_making.make_move, hurt, move, turn.dice, Answers(amount=2)
    cards = turn.table.rolls.filter(event__undone_by="", character__isnull=False).order_by("-position")[:2]
    if card := turn.one_of(cards):
        yield from on_a_card(turn, card)
    yield from in_battle(turn, cards)


def in_battle(turn, cards):
    """Rounds, variants and aid, in an edition that has them."""
    moves = [move for move in turn.rules.moves.values() if move.rounds or move.variants or _names_an_ally(move)]
    if not moves:
        return
    yield turn.seat, roll_making.make_move, turn.me, turn.one_of(moves), turn.dice, Answers(target=turn.other)
    for card in cards:
        if variant := turn.one_of(card.move.variants):
            yield turn.mc, amendments.vary, card.character, card, variant.name
        if card.move.rounds:
            for index, choice in enumerate(card.result.choices):
                if choice.of.startswith("round-"):
                    yield turn.mc, picks.pick, card, index, 1
            yield turn.mc, partial(rounds.next_round, real_dice=False), card.character, card, turn.dice
        if _names_an_ally(card.move):
            ally = turn.one_of([Ally(turn.me.id), *(Ally(card_id=other.id) for other in cards)])
            yield turn.mc, picks.pick, card, 0, turn.rng.randrange(4), [], ally


def _names_an_ally(move):
    return any(option.ally for options in move.lists.values() for option in options)


def on_a_card(turn, card):
    roller = card.character
    seat = roller.seat or turn.mc
    step_in = turn.one_of(move for move in turn.rules.moves.values() if move.steps_in)
    yield from [(seat, picks.pick, card, 0, turn.rng.randrange(4), ["this"])] * 2
    for pick in card.picks.all()[:1]:
        yield seat, picks.unpick, card, pick
    yield (
        turn.seat,
        roll_making.make_move,
        turn.me,
        step_in,
        turn.dice,
        Answers(target=roller, parent=card, how="So"),
    )
    if card.is_bare and (move := turn.one_of(bare_rolls.moves_for(roller.sheet, card.stat))):
        yield from [(seat, becoming.become_move, roller, card, move, Answers(target=turn.other, how="So"))] * 4
    yield seat, roll_making.go_ahead, roller, card, turn.dice
    yield seat, amendments.switch_modifier, roller, card, turn.rng.randrange(3), turn.on
    yield seat, amendments.name_target, roller, card, turn.other
    yield turn.mc, amendments.add_modifier, roller, card, turn.rng.choice([-3, -1, 1, 3])
    targets = [turn.me, turn.other, *turn.table.threats.all()[:1]]
    yield turn.mc, deal, work_out_hits(Aim(Attack(Blow(1), roller), target) for target in targets), card


def running_the_evening(turn):
    yield turn.mc, chronicle_actions.start_session
    yield turn.mc, chronicle_actions.end_session, turn.on
    yield turn.mc, chronicle_actions.skip_the_rest
    yield turn.seat, message_actions.say, "Hello"
    if entry := turn.one_of(turn.table.events.filter(is_private=False, quiet=False).reverse()[:5]):
        yield turn.seat, star_actions.star, entry, not entry.starred
    yield turn.seat, showing.show_move, turn.one_of(turn.rules.moves.values())
    yield turn.seat, safety_actions.pause, turn.on
    for session in turn.table.sessions.reverse()[:1]:
        yield turn.one_of(turn.players), answer_about_fun, session, "Yes"
        yield turn.seat, correct_date, session, date(2020, 3, turn.one_of([1, 2]))
    yield turn.mc, set_time_zone, turn.one_of(["Asia/Tokyo", "Europe/Oslo"])
    if prompt := turn.one_of(prompt_queries.open_prompts(turn.table)):
        answer = turn.one_of(["yes", "no", "cool", "hard", *prompt.among])
        yield turn.mc, prompt_actions.answer, prompt.character, prompt, answer
        yield turn.mc, prompt_actions.skip, prompt.character, prompt
    yield turn.mc, world_actions.prepare, turn.rng.choice([Threat, Front, Clock, Zone]), "Prepared"
    if row := turn.one_of([*turn.table.threats.all(), *turn.table.clocks.all()]):
        yield turn.mc, world_actions.reveal, row, turn.on
        yield turn.mc, world_actions.write, row, "notes", f"Note {turn.rng.randrange(99)}"
        yield turn.mc, world_actions.join_front, row, turn.table.fronts.first()
        yield turn.mc, world_actions.discard, row
