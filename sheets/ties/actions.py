"""Making, changing and settling ties. An event about a tie that the players can't see is the MC's alone."""

from django.core.exceptions import PermissionDenied

from campaigns.events.changes import Change
from campaigns.events.kinds import EventKind
from campaigns.models import Event
from moves.rules.errors import Refused
from moves.rules.words import listed, possessive
from sheets.characters.queries import plays
from sheets.models import Tie
from sheets.ties.ends import End
from sheets.ties.events import DebtSettled, TieChanged
from sheets.ties.queries import Network, SeenTie
from sheets.ties.wording import tie_in_words

MOST_TIES = 1000


def add_tie(
    change: Change,
    network: Network,
    source: End,
    target: End,
    label: str,
    *,
    mutual: bool = False,
    secret: bool = False,
    amount: int = 0,
) -> Tie:
    if source.id == target.id:
        raise Refused("Choose two different ends.")
    # Only those that the seat can see are counted, or the limit would tell of the rest.
    if change.table.ties.count() >= MOST_TIES and len(network.ties) >= MOST_TIES:
        raise Refused(f"A table keeps up to {MOST_TIES:,} ties. Remove one first.")
    _require_mc_for_a_secret(change, secret)
    tie = Tie(
        table=change.table,
        source_id=source.id,
        target_id=target.id,
        label=label,
        mutual=mutual and not amount,
        secret=secret,
        amount=amount,
    )
    _require_label(tie, label)
    # Two debts can be alike, as two loans can.
    if not amount and any(_says_the_same(tie, seen.tie) for seen in network.ties_between(source, target)):
        raise Refused("They already have that tie.")
    _log_change(change, SeenTie(change.create(tie), source, target), "adds")
    return tie


def ensure_tie(change: Change, source_id: str, label: str, target_id: str) -> None:
    """For a move that gives a tie. Logs nothing, and adds nothing if the table already knows of the same one."""
    tie = {"source_id": source_id, "target_id": target_id, "label": label, "secret": False}
    if not change.table.ties.filter(**tie).exists():
        change.create(Tie(table=change.table, **tie))


def _require_mc_for_a_secret(change: Change, secret: bool) -> None:
    if secret and not change.seat.is_mc:
        raise PermissionDenied("Only the MC can make a tie secret.")


def _require_label(tie: Tie, label: str) -> None:
    if not (label or tie.amount):
        raise Refused("Say what the tie is, such as “ex” or “sells routes to”.")


def _says_the_same(new: Tie, old: Tie) -> bool:
    joins_the_same = set(new.end_ids) == set(old.end_ids) if old.mutual else new.end_ids == old.end_ids
    return joins_the_same and not old.amount and new.label.casefold() == old.label.casefold()


def edit_tie(
    change: Change,
    seen: SeenTie,
    label: str,
    *,
    turn_around: bool = False,
    mutual: bool = False,
    secret: bool = False,
    amount: int = 0,
) -> None:
    """A debt stays a debt, and with no amount it keeps the one that it has."""
    tie = seen.tie
    _require_mc_for_a_secret(change, secret)
    _require_label(tie, label)
    amount = (amount or tie.amount) if tie.amount else 0
    if tie.settled and (turn_around or amount != tie.amount):
        raise Refused("That debt has been settled. Undo that first, or add a new debt.")

    edited = SeenTie(tie, seen.target, seen.source) if turn_around else seen
    was_known = seen.is_known
    # By itself, which is how the policy can tell that a tie has just been hidden.
    change.update(tie, secret=secret)
    change.update(
        tie,
        source_id=edited.source.id,
        target_id=edited.target.id,
        label=label,
        mutual=mutual and not amount,
        amount=amount,
    )
    if not change.diffs:
        return
    if edited.is_known == was_known:
        _log_change(change, edited, "changes")
    else:
        _log_change(change, edited, "hides" if was_known else "reveals")


def remove_tie(change: Change, seen: SeenTie) -> None:
    change.delete(seen.tie)
    _log_change(change, seen, "removes")


def require_as_seen(seen: SeenTie, version: str) -> None:
    if version and version != seen.version:
        raise Refused(f"Someone has just changed that {seen.noun}. Look at it afresh, then try again.")


def settle(change: Change, network: Network, debt: SeenTie) -> None:
    """Moves the barter from and to whichever ends count theirs."""
    _require_owed(debt)
    settler = network.settled_by(debt)
    if settler and not network.may_settle(debt):
        raise PermissionDenied(
            f"Only {possessive(settler.title)} player and the MC can settle that, since it moves barter."
        )
    amount = debt.tie.amount
    if payer := network.purse_of(debt.source):
        if payer.barter < amount:
            raise Refused(
                f"{payer.title} has only {payer.barter} barter, and owes {amount}. "
                "Edit the debt to lower it, or to mark it settled another way."
            )
        change.update(payer, barter=payer.barter - amount)
    if payee := network.purse_of(debt.target):
        change.update(payee, barter=payee.barter + amount)
    _mark_settled(change, network, debt, paid=amount if settler else 0)


def settle_another_way(change: Change, network: Network, debt: SeenTie) -> None:
    """It was forgiven, or paid in kind, so no barter moves."""
    _require_owed(debt)
    _mark_settled(change, network, debt, paid=0)


def _require_owed(debt: SeenTie) -> None:
    if not debt.tie.amount:
        raise Refused("That tie isn’t a debt.")
    if debt.tie.settled:
        raise Refused("That debt has already been settled.")


def _mark_settled(change: Change, network: Network, debt: SeenTie, paid: int) -> None:
    change.update(debt.tie, settled=True)
    payload = DebtSettled(
        tie_id=debt.tie.id, debtor_id=debt.source.id, creditor_id=debt.target.id, amount=debt.tie.amount, paid=paid
    )
    text = f"pays {debt.target.name} the {paid} barter owed" if paid else f"settles a debt with {debt.target.name}"
    debtor = network.characters.get(debt.source.id)
    by = "" if debtor and plays(change.seat, debtor) else change.seat.name
    _log(change, debt, payload, debt.source.name, text, by=by)


def _log_change(change: Change, seen: SeenTie, verb: str) -> None:
    """The sentence names only characters, so that hiding the tie or one of its ends leaves no trace of it."""
    text = f"{verb} a {seen.noun}"
    if names := [end.name for end in (seen.source, seen.target) if end.has_sheet]:
        text += f" for {listed(names)}"
    payload = TieChanged(tie_id=seen.tie.id, title=tie_in_words(seen, change.table.rules))
    _log(change, seen, payload, change.seat.name, text)


def _log(change: Change, seen: SeenTie, payload: EventKind, who: str, text: str, by: str = "") -> Event:
    if seen.is_known:
        return change.log(payload, who, text, by=by, about=seen.tie.end_ids)
    # It mentions neither end, or it would be in the way of a player who undoes the making of one.
    return change.log(payload, who, text, by=by, to=[change.seat.id])
