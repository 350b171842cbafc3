"""Each kind of draft has an editor, which lists its fields, checks them, and carries the draft out."""

from sheets.drafts.change_playbook import ChangePlaybook
from sheets.drafts.custom_improvement import CustomImprovement
from sheets.drafts.custom_playbook import CustomPlaybook
from sheets.drafts.editor import Editor
from sheets.drafts.move import MoveEditor
from sheets.drafts.playbook import PlaybookEditor
from sheets.drafts.retirement import Retirement
from sheets.drafts.scavenge import NewScavenge
from sheets.drafts.war import War
from sheets.models import Draft

EDITORS: dict[str, type[Editor]] = {
    "change_playbook": ChangePlaybook,
    "custom_improvement": CustomImprovement,
    "custom_playbook": CustomPlaybook,
    "retirement": Retirement,
    "scavenge": NewScavenge,
    "war": War,
    "moves": MoveEditor,
    "playbooks": PlaybookEditor,
}


def editor_of(draft: Draft) -> Editor:
    return EDITORS[draft.kind](draft)
