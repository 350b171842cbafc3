"""Gives a table any amount of content of its own, with no event."""


def move(key, name, **more):
    return {"key": key, "name": name, "when": f"When you try {name}", "stat": "cool", **more}


def store(group, *moves):
    table = group.table
    table.homebrew = table.homebrew | {f"moves.{each['key']}": each for each in moves}
    table.save(update_fields=["homebrew"])


def store_tricks(group, count):
    """They are "own-trick0", called "Trick 000", and so on."""
    store(group, *(move(f"own-trick{number}", f"Trick {number:03}") for number in range(count)))
