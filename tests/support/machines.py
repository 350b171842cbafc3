from tests.support.gamechangers import unlock
from tests.support.group import fresh


def system(machine, words):
    return next(key for key, each in machine.swords.systems.items() if words in each.name.lower())


def build(person, configuration, *systems):
    machine = person.group.table.machines.last()
    person.group.watch(person.seat, screen="machine", subject=machine.id)
    person.does("handle-machine", machine, "preset", value=next(iter(machine.swords.presets)))
    person.does("handle-machine", machine, "configuration", value=configuration)
    for words in systems:
        person.does("handle-machine", machine, "system", value=system(machine, words), on=1)
    person.does("handle-machine", machine, "finish")
    return fresh(machine)


def capsule(group):
    group.mc.does("place-capsule", name="Under the pump")
    placed = group.table.threats.last()
    assert group.ann.post("open-capsule", group.ann.character, placed).status_code == 404
    group.mc.does("reveal", "threat", placed, on=1)
    return placed


def board(group, configuration, *systems):
    """Puts Vesper in the cockpit of a machine with these systems."""
    unlock(group, "the-lost-swords")
    group.ann.does("open-capsule", group.ann.character, capsule(group))
    del group.pages[6:]
    machine = build(group.ann, configuration, *systems)
    group.ann.does("handle-machine", machine, "cockpit", on=1)
    return machine


def hit(group, *targets, **blow):
    data = {f"out-{name}": value for name, value in {"amount": 0, **blow}.items()}
    return group.mc.does("deal-harm", **data, **{"out-targets": [getattr(each, "id", each) for each in targets]})
