"""How the characters got by: what they paid to live on, and the gigs that they worked."""

from collections import defaultdict

from apocalypse.chronicle.entries import Entry
from apocalypse.chronicle.names import RecapNames
from moves.rules.words import listed, with_full_stop
from sheets.gigs.events import GigEnded
from sheets.lifestyle.events import LifestylePaid, LifestyleUnpaid


def making_a_living(entries: list[Entry], names: RecapNames) -> list[str]:
    """Those who paid alike share a sentence. Paying nothing is told only as it was finally settled."""
    paid_alike = defaultdict(list)
    otherwise: dict[str, str] = {}
    gigs = []
    for entry in entries:
        match entry.event.payload:
            case LifestylePaid() as paid if paid.payer_id == paid.character_id:
                otherwise.pop(paid.character_id, None)
                paid_alike[paid.amount, paid.way].append(_name(paid.payer_id, names))
            case LifestylePaid() as paid:
                payer, guest = _name(paid.payer_id, names), _name(paid.character_id, names)
                otherwise[paid.character_id] = f"{payer} paid {paid.amount} barter for {guest} to {paid.way}."
            case LifestyleUnpaid(character_id=character_id, hardship=hardship):
                name = _name(character_id, names)
                otherwise[character_id] = f"{name} paid nothing" + (f", and {hardship}." if hardship else ".")
            case GigEnded() as ended:
                pay = f"{ended.pay} barter" if ended.pay else "nothing"
                gigs.append(with_full_stop(f"{_name(ended.character_id, names)} earned {pay} from a gig: {ended.gig}"))
    alike = [_paid_alike(payers, amount, way) for (amount, way), payers in paid_alike.items()]
    return [*alike, *otherwise.values(), *gigs]


def _name(character_id: str, names: RecapNames) -> str:
    return names.of(character_id) or "Someone"


def _paid_alike(payers: list[str], amount: int, way: str) -> str:
    verb = "each paid" if len(payers) > 1 else "paid"
    return f"{listed(payers)} {verb} {amount} barter to {way}."
