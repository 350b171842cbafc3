"""Hx, in both of the site's encodings. Everyone arrives as an outsider, until a person confirms who they are."""

import re

from apocalypse.imports.tznind.keys import Keys
from moves.rules.hx import HIGHEST
from moves.rules.schema import Edition
from sheets.written.sheet import WrittenHx

# The keys of the count, and of a row's name and value. The current encoding comes first.
ENCODINGS = (("hx-table_cnt", "hx-table_{}_character", "hx-table_{}_hx"), ("hx_cnt", "hx{}n", "hx{}v"))
BEFORE_A_REMARK = re.compile(r"[,\n]| [-–—] ")


def read_hx(keys: Keys, rules: Edition) -> tuple[WrittenHx, ...]:
    rows: list[WrittenHx] = []
    for count_key, name_key, value_key in ENCODINGS:
        keys.number(count_key, 0, 999)
        rewritten = {row.name.casefold() for row in rows}
        numbers = [re.sub(r"\D", "", key) for key in keys.matching(name_key.format("[0-9]{1,4}"))]
        for number in sorted(numbers, key=int):
            written = keys.text(name_key.format(number))
            name, *remark = (part.strip() for part in BEFORE_A_REMARK.split(written, maxsplit=1))
            key = value_key.format(number)
            if not name or name.casefold() in rewritten:
                keys.unplaced("Another Hx row", f"{written} {keys.text(key)}".strip())
                continue
            keys.label(key, f"Hx with {name}")
            rows.append(WrittenHx(name, value=keys.number(key, rules.lowest_hx, HIGHEST), note="".join(remark)))
    return tuple(rows)
