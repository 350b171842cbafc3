from dataclasses import dataclass

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.waiting.folding import folded
from apocalypse.screens.waiting.pending import PendingAction
from apocalypse.screens.waiting.set_aside import how_set_aside
from apocalypse.screens.waiting.sources import pending_actions
from campaigns.models import SetAside


@dataclass(frozen=True)
class WaitingList:
    now: list[PendingAction]
    later: list[PendingAction]
    dismissed: list[PendingAction]
    # Empty unless the campaign is closed.
    book_url: str = ""

    @property
    def set_aside_count(self) -> int:
        return len(self.later) + len(self.dismissed)

    @property
    def some_later_will_lapse(self) -> bool:
        return any(action.lapses for action in self.later)


def present_waiting(context: SeatContext) -> WaitingList:
    table = context.snapshot.table
    if table.closed:
        # Whatever was waiting would be refused. It is back if the campaign reopens.
        return WaitingList(now=[], later=[], dismissed=[], book_url=table.get_absolute_url())
    waiting = WaitingList(now=[], later=[], dismissed=[])
    for action in pending_actions(context.page):
        match how_set_aside(context.snapshot, context.viewer, action):
            case SetAside.How.LATER:
                waiting.later.append(action)
            case SetAside.How.DISMISSED:
                if not action.is_only_news:
                    waiting.dismissed.append(action)
            case None:
                waiting.now.append(action)
    return WaitingList(now=folded(waiting.now), later=folded(waiting.later), dismissed=waiting.dismissed)
