from dataclasses import dataclass

from django.urls import reverse

from campaigns.messages.queries import Said, edits_of, said_in, version_of
from campaigns.models import Event


@dataclass(frozen=True)
class Editor:
    title: str
    said: Said
    version: str
    save_url: str
    # Draws the dialog again, beside words that were saved from another tab.
    clash_url: str
    is_after_a_clash: bool
    # Each is empty if there is no such edit.
    undo_url: str
    redo_url: str


def present_editor(message: Event, *, is_after_a_clash: bool) -> Editor:
    said = said_in(message)
    assert said is not None
    arguments = [message.table_id, message.id]
    edits = list(edits_of(message))
    standing = next((edit for edit in reversed(edits) if not edit.undone_by), None)
    undone_since = [edit for edit in edits if edit.undone_by and (not standing or edit.position > standing.position)]
    return Editor(
        title="Edit your whisper" if message.is_private else "Edit your message",
        said=said,
        version=version_of(message),
        save_url=reverse("edit-message", args=arguments),
        clash_url=reverse("ask-edit-message", args=arguments, query={"clash": 1}),
        is_after_a_clash=is_after_a_clash,
        undo_url=reverse("undo", args=[message.table_id, standing.id]) if standing else "",
        redo_url=_redo_url(message, undone_since),
    )


def _redo_url(message: Event, undone: list[Event]) -> str:
    """For the newest edit that started from the words as they now read."""
    for edit in reversed(undone):
        if any(diff["id"] == message.id and (diff["before"] or {}).get("text") == message.text for diff in edit.diffs):
            return reverse("redo", args=[message.table_id, edit.id])
    return ""
