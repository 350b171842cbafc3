from tests.support.gamechangers import unlock


def hand_over(group, **notes):
    """The MC, who has notes, hands over to Ann."""
    unlock(group, "changing-the-guard")
    group.pages = []
    group.mc.does("write-note", group.table.notes.get(seat=group.mc.seat), text="Zq-notebook")
    group.ann.does("volunteer-as-mc", on=1)
    group.mc.does("change-the-guard", group.ann.seat, **notes)
