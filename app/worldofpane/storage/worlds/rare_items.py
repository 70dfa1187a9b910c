"""Read `rare_items`. One that is unknown is skipped with a warning."""

import re

from worldofpane.rules.values import ItemId
from worldofpane.storage.errors import quoted
from worldofpane.storage.worlds.names import RARE_ITEMS
from worldofpane.storage.worlds.values import listed, meaning_of, name_in


def read_rare_items(value: object, warnings: list[str]) -> tuple[ItemId, ...]:
    found = []
    for entry in _rare_entries(value):
        if item := meaning_of(entry, RARE_ITEMS):
            found.append(item)
        else:
            warnings.append(f"Skipped the unknown rare item {quoted(name_in(entry))}.")
    return tuple(dict.fromkeys(found))


def _rare_entries(value: object) -> list[object]:
    """Besides a list, reads `"ring, stump"` and `{"ring": true, "stump": false}`."""
    entries = listed(value)
    match entries:
        case [str(names)] if not RARE_ITEMS.find(names):
            return [name.strip() for name in re.split("[,;]", names) if name.strip()]
        case [dict(switches)] if any(RARE_ITEMS.find(key) for key in switches):
            return [key for key, is_on in switches.items() if is_on not in (False, "false", "0")]
    return entries
