"""Who loves, fears and owes whom at the sample table."""

from typing import NamedTuple

from apocalypse.demo.stage import Stage
from campaigns.events.changes import Change
from sheets.ties import actions as tie_actions
from sheets.ties.queries import network_for


class SampleTie(NamedTuple):
    added_by: str
    source: str
    label: str
    target: str
    mutual: bool = False
    secret: bool = False
    amount: int = 0


TIES = (
    SampleTie("Vesper", "Vesper", "ex", "Gravel", mutual=True),
    SampleTie("Marrow", "Marrow", "doctors the kids of", "Gravel"),
    SampleTie("Okra", "Okra", "maintains", "The east pump"),
    SampleTie("Tin Psalm", "Tin Psalm", "prays for", "Vesper"),
    SampleTie("Okra", "Nine Volt", "learns from", "Okra"),
    SampleTie("MC", "Bishop Tallow", "rivals", "Tin Psalm", mutual=True),
    SampleTie("MC", "Gravel’s crew", "ride for", "Gravel"),
    SampleTie("MC", "Gravel’s crew", "would rather follow", "Vesper", secret=True),
    SampleTie("MC", "Mother Lye", "sings to", "Tin Psalm", secret=True),
    SampleTie("MC", "Mother Lye", "raised", "Marrow", secret=True),
    SampleTie("MC", "Sorrel", "feeds", "Mother Lye"),
    SampleTie("MC", "Mother Lye", "lives in", "The cistern"),
)
DEBTS_IN_KIND = (
    SampleTie("Okra", "Okra", "drive belts", "Gravel’s crew", amount=2),
    SampleTie("Marrow", "Auntie Flint", "favor", "Marrow", amount=1),
)
DEBTS_IN_BARTER = (
    SampleTie("Okra", "Okra", "for the drive belts", "Gravel’s crew", amount=2),
    SampleTie("Marrow", "Auntie Flint", "for setting her wrist", "Marrow", amount=1),
)


def tie_everyone(stage: Stage) -> None:
    debts = DEBTS_IN_KIND if stage.table.rules.rolls_barter else DEBTS_IN_BARTER
    for tie in (*TIES, *debts):
        stage.act(tie.added_by, _add, tie)


def _add(change: Change, tie: SampleTie) -> None:
    network = network_for(change.seat)
    by_name = {end.name: end for end in network.ends.values()}
    source, target = by_name[tie.source], by_name[tie.target]
    tie_actions.add_tie(
        change, network, source, target, tie.label, mutual=tie.mutual, secret=tie.secret, amount=tie.amount
    )
