"""What a coherent table is: each function yields the faults of one kind that no amount of play could produce."""

from collections import Counter

from apocalypse.fights.events import NpcHit, TrappingHit
from campaigns.events.undoing.reading import made
from campaigns.gamechangers import status as gamechanger_status
from campaigns.models import Table, Undo
from campaigns.world.events import PrepChanged
from moves.rules.dice import band_of
from moves.rules.harm import MIDNIGHT
from moves.rules.links import nested_content
from sheets.gear.events import GearChanged
from sheets.harm.events import HarmChanged
from sheets.harm.harm_moves import amount_in
from sheets.improvements.events import Improved
from sheets.lifestyle.events import LifestylePaid
from sheets.lifestyle.queries import payment_in, records_of
from sheets.lost_swords.events import LostSwordChanged
from sheets.models import Hold, LostSword, Prompt
from sheets.ties.events import DebtSettled


def faults_in(table_id):
    table = Table.objects.get(id=table_id)
    checks = (log, sessions, gamechangers, unlocked_things, custom_content, sheets, waiting, cards, lost_swords)
    checks += (npc_links, npcs, ties, lifestyles)
    return [fault for check in checks for fault in check(table)]


def log(table):
    orphans = table.events.filter(undone_by="", cause__isnull=False).exclude(cause__undone_by="")
    for event in orphans.exclude(undo=Undo.NOBODY):
        if not event.cause.payload.is_only_struck_out:
            yield f"“{event.sentence}” stands, and its cause is undone"
    for part in table.events.filter(is_part=True, cause__undone_by="").exclude(undone_by=""):
        yield f"“{part.sentence}” is undone, and the rest of its exchange stands"


def sessions(table):
    listed = list(table.sessions.all())
    if [session.number for session in listed] != list(range(1, len(listed) + 1)):
        yield "The sessions aren’t numbered in order"
    if any(not session.ended for session in listed[:-1]):
        yield "A session is still under way after the next began"
    for session in listed:
        if session.told_fun and not (session.ended and session.asks_about_fun):
            yield f"{session} has answers about fun that nobody asked for"


def npcs(table):
    for threat in table.threats.filter(in_scene=True).exclude(gone=""):
        yield f"{threat.title} is both in the scene and gone"
    for threat in table.threats.exclude(heading=""):
        if threat.sector in ("", threat.heading):
            yield f"{threat.title} has an arrow from nowhere, or to where it is"


def turned_keys(gamechanger):
    return list(gamechanger.keys.filter(is_turned=True))


def gamechangers(table):
    in_use = [
        each for each in table.gamechangers.all() if each.choice or each.rule_key or turned_keys(each) or each.ballots
    ]
    if any(not each.is_past for each in in_use[:-1]):
        yield "Two gamechangers are under way"
    for gamechanger in in_use:
        keys = turned_keys(gamechanger)
        if (gamechanger.unlocked or gamechanger.is_past) and not (gamechanger.is_decided and keys):
            yield "A gamechanger has unlocked with no choice, no rule or no key"
        elif gamechanger.unlocked and isinstance(gamechanger.rule.keys, int) and len(keys) < gamechanger.rule.keys:
            yield f"{gamechanger.name} has unlocked with too few keys"
        elif gamechanger.unlocked and gamechanger.rule.needs_deed and not gamechanger.deed_done:
            yield f"{gamechanger.name} has unlocked without its deed"
        elif gamechanger.is_past and not (gamechanger.unlocked or gamechanger.rule.personal):
            yield f"The table has moved on from {gamechanger.name}, which never unlocked"
        takers = [key.character_id for key in keys if key.character_id]
        if len(takers) != len(set(takers)):
            yield "One character’s key is in the lock twice"
        if gamechanger.unlocked and gamechanger.ballots:
            yield f"{gamechanger.name} has unlocked, and its ballot is open"
        has_begun = any(each.volunteers_as_mc or each.has_told_epilogues for each in gamechanger.participants.all())
        if not gamechanger.unlocked and (gamechanger.outcome or has_begun):
            yield f"{gamechanger.name} has an aftermath, and is locked"


def unlocked_things(table):
    def has_opened(procedure):
        return any(
            each.unlocked or (turned_keys(each) and each.unlocks_for_each_alone)
            for each in table.gamechangers.filter(procedure=procedure)
        )

    opened = [event for event in table.events.of_kind(Improved).filter(undone_by="") if made(event, LostSword)]
    if opened and not has_opened("swords"):
        yield "A capsule is open, and the Lost Swords are locked"
    if table.characters.exclude(epilogue="").exists() and not has_opened("epilogues"):
        yield "An epilogue is told, and epilogues are locked"
    status = gamechanger_status.unlock_status(table)
    keys_taken = {
        character.seat_id for character in table.characters.all() if "future-gamechanger" in character.improvements
    }
    if keys_taken and not status.key_seat_ids:
        yield "The improvement for a key is ticked, and the lock is empty"


def custom_content(table):
    rules = table.rules
    for playbook in rules.playbooks.values():
        if playbook.is_custom and not set(playbook.moves) <= rules.moves.keys():
            yield f"The {playbook.name} lists a move that doesn’t exist"
    for character in table.characters.all():
        if character.playbook_key and character.playbook is None:
            yield f"{character.title}’s playbook doesn’t exist"
        if not character.moves.keys() <= rules.moves.keys():
            yield f"{character.title} has a move that doesn’t exist"
        for decision in character.decisions.all():
            gains = [part for option in decision.options for _, part in nested_content(option)]
            if any(getattr(gain, "kind", "") == "move" and gain.key not in rules.moves for gain in gains):
                yield f"{character.title} is offered a move that doesn’t exist"


def sheets(table):
    for character in table.characters.all():
        name = character.title
        if not 0 <= character.harm <= MIDNIGHT:
            yield f"{name}’s harm is off the clock"
        if not 0 <= character.xp < character.improvement_cost or character.improvements_owed < 0:
            yield f"{name}’s XP is out of range"
        if not all(0 <= marks <= 3 for marks in character.marks.values()):
            yield f"{name}’s marks are out of range"
        if not all(table.rules.lowest_hx <= hx <= 3 for hx in character.hx.values()):
            yield f"{name}’s Hx is out of range"
        if table.characters.filter(id__in=character.linked_names).count() < len(character.linked_names):
            yield f"{name} has an outsider linked to someone who is gone"
        below = {box.key for box in table.rules.below_the_line}
        if character.improvements.keys() & below and len(character.improvements) <= table.rules.line:
            yield f"{name} has an improvement below the line, without those above it"


def waiting(table):
    for character in table.characters.all():
        decisions = list(character.decisions.all())
        if sum(decision.at_midnight for decision in decisions) > (character.harm == MIDNIGHT):
            yield f"{character.title} has a choice at 12:00 that the clock doesn’t call for"
        if not character.step and any(decision.step for decision in decisions):
            yield f"{character.title} is finished, with a step of their making still open"
        if any(len(decision.picked) > decision.most for decision in decisions):
            yield f"{character.title} has picked more than a decision allows"
        if max(Counter(draft.kind for draft in character.drafts.all()).values(), default=0) > 1:
            yield f"{character.title} has two drafts of one kind"
    for prompt in Prompt.objects.filter(character__table=table, done=False).exclude(move=""):
        if prompt.move not in table.rules.moves:
            yield "A move that doesn’t exist is asked for"
        elif amount_in(prompt) is not None:
            if not table.events.filter(id=prompt.asked_by, undone_by="").exists():
                yield "The harm move is offered for harm that was undone"
        elif table.rules.moves[prompt.move].stat == "harm":
            wounds = table.events.of_kind(HarmChanged).filter(undone_by="")
            if not any(each.payload.harm_move and each.payload.character_id == prompt.character_id for each in wounds):
                yield "The harm move is asked for, with no wound"


def cards(table):
    held = set(Hold.objects.filter(character__table=table).values_list("roll_id", flat=True))
    rolls = {roll.id: roll for roll in table.rolls.select_related("event").prefetch_related("picks")}
    hits = (HarmChanged, NpcHit, TrappingHit, PrepChanged, GearChanged, LostSwordChanged)
    dealt = table.events.of_kind(*hits).filter(undone_by="")
    dealt_from = {event.worked_out_from for event in dealt}
    for roll in rolls.values():
        name, picks = roll.event.sentence, [pick for pick in roll.picks.all() if not pick.outdated]
        if roll.event.undone_by:
            if picks or roll.id in held or roll.harm_dealt or roll.harm_returned or roll.id in dealt_from:
                yield f"“{name}” is undone, and its picks, hold or harm stand"
            continue
        if roll.dice and roll.band != band_of(roll.total, advanced=roll.advanced).value:
            yield f"The result of “{name}” isn’t its total’s"
        for choice, count in Counter(pick.choice for pick in picks if not pick.from_hold).items():
            if choice >= len(roll.allowed) or count > roll.allowed[choice]:
                yield f"“{name}” has more picks than its result gives"
        if any(each.source == "step" and rolls[each.ref].event.undone_by for each in roll.all_modifiers):
            yield f"“{name}” counts help that is undone"


def lost_swords(table):
    lost_swords = list(table.lost_swords.all())
    for lost_sword in lost_swords:
        if not lost_sword.building and not (lost_sword.preset and lost_sword.build.is_complete):
            yield f"{lost_sword.title} is awake, and incomplete"
        if lost_sword.building and lost_sword.in_cockpit:
            yield f"Someone is in {lost_sword.title} while it is being built"
        if lost_sword.pilot_id and not lost_sword.revealed:
            yield f"{lost_sword.title} is a player’s, and secret"
        if lost_sword.in_cockpit and not lost_sword.pilot_id:
            yield f"{lost_sword.title} has someone aboard, and no pilot"
        if lost_sword.refitting and not lost_sword.building:
            yield f"{lost_sword.title} is awake, and being refitted"
        if (
            lost_sword.shutdown_card
            and not table.rolls.filter(id=lost_sword.shutdown_card, event__undone_by="").exists()
        ):
            yield f"{lost_sword.title} has the result of a roll that doesn’t stand"
        if (lost_sword.shutdown_picks or lost_sword.shutdown_card) and not lost_sword.shut_down:
            yield f"{lost_sword.title} has the outcome of a shutdown that didn’t happen"
    seated = Counter(lost_sword.pilot_id for lost_sword in lost_swords if lost_sword.in_cockpit and lost_sword.pilot_id)
    if max(seated.values(), default=0) > 1:
        yield "A pilot is in two cockpits"


def npc_links(table):
    links = list(table.npc_links.all())
    if any((link.character_id is None) == (link.trapping_id is None) for link in links):
        yield "A link to an NPC is from no sheet, or from two places"
    if len({(link.character_id, link.trapping_id, link.key, link.npc_id) for link in links}) < len(links):
        yield "One place on a sheet is linked to the same NPC twice"


def ties(table):
    settlements = [event.payload for event in table.events.of_kind(DebtSettled).filter(undone_by="")]
    for tie in table.ties.all():
        settled_as = [(each.debtor_id, each.amount) for each in settlements if each.tie_id == tie.id]
        if settled_as != ([(tie.source_id, tie.amount)] if tie.settled else []):
            yield f"A debt of {tie.amount} doesn’t match how it was settled: {settled_as}"


def lifestyles(table):
    session = table.sessions.last()
    records = list(records_of(table, session))
    if len({record.character_id for record in records}) < len(records):
        yield "Someone has two lifestyles in one session"
    payments = table.events.of_kind(LifestylePaid).filter(undone_by="")
    for record in records:
        payment = payment_in(record)
        paid = [event.payload.amount for event in payments.about(record.id)]
        if paid != ([payment.amount] if payment and payment.amount else []):
            yield f"{record.character.title}’s lifestyle doesn’t match what was paid: {paid}"
        hardships = record.character.prompts.filter(kind=Prompt.Kind.HARDSHIP, done=False).count()
        if hardships > bool(payment and not payment.is_settled):
            yield f"The MC is asked what comes of a lifestyle that {record.character.title} hasn’t left unpaid"
        if record.character.barter < 0:
            yield f"{record.character.title} has less than no barter"
