from campaigns.models import Table
from moves.reference.handout import BasicMovesHandout, basic_move_sections, grouped_move_sections


def present_basic_moves(table: Table) -> BasicMovesHandout:
    """With the table's house rules."""
    return BasicMovesHandout(
        edition_name=table.rules.name,
        subtitle=f"{table.rules.name} · {table.name}",
        back_label="The table",
        back_url=table.get_absolute_url(),
        sections=basic_move_sections(table.rules, table.move_kinds),
        groups=grouped_move_sections(table.rules, table.move_kinds),
    )
