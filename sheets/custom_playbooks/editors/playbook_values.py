"""A blank or an existing playbook, as the values that the playbook editor opens with."""

from moves.rules.schema import Edition, Playbook
from sheets.custom_playbooks.editors import effect_menus, effects, improvement_list
from sheets.custom_playbooks.editors.stat_lines import write_stat_line
from sheets.custom_playbooks.editors.stored_values import as_rows, as_switch

KINDS = effect_menus.GAINS | {"pick_gear": effect_menus.CHOICES["pick_gear"]} | effect_menus.PROVISIONS


def blank_values(rules: Edition) -> dict[str, str]:
    return improvement_list.values_of(improvement_list.typical(rules), rules)


def values_of(playbook: Playbook, rules: Edition) -> dict[str, str]:
    values = {
        "name": playbook.name,
        "text": playbook.text,
        "picks": str(playbook.picks),
        "hx": str(playbook.hx),
        "names": ", ".join(playbook.names),
        "looks": "\n".join(playbook.looks),
        "gigs": "\n".join(playbook.gigs),
        "cost": str(playbook.improvement_cost or rules.improvement_cost),
    }
    if playbook.stat_set:
        values |= {"lines": write_stat_line(playbook.stat_set), "placed": "1"}
    else:
        values["lines"] = "\n".join(map(write_stat_line, playbook.stat_lines))

    lists = {
        "scavenge": [{"text": way.text, "barter": str(way.barter)} for way in playbook.scavenge],
        "moves": [{"key": key, "fixed": as_switch(key in playbook.fixed)} for key in playbook.moves],
        "history": [
            {"text": role.text, "hx": str(role.hx), "one": as_switch(role.one), "question": role.question}
            for role in playbook.history
        ],
        "gear": [effects.row_for([effect], rules, KINDS) for effect in playbook.gear],
        "trappings": [effects.row_for([effect], rules, KINDS) for effect in playbook.trappings],
    }
    for key, rows in lists.items():
        values |= as_rows(key, rows)
    return values | improvement_list.values_of(playbook.improvements, rules)
