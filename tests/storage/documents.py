"""Saves as plain JSON, for tests that edit them as a person or a fault might."""

import json
from functools import cache
from pathlib import Path

from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import SaveFormat

# Real saves of the released format, by the moment at which each was made.
FROZEN = {path.stem: path for path in sorted(Path(__file__).parent.glob("format_1*/*.json"))}
SAVES = SaveFormat(shipped_content())


def document_of(game):
    return json.loads(SAVES.encode(game.state, 0))


def game_of(document, saves=SAVES):
    return saves.decode(document, "hero.json").game


def document_at(moment):
    """A frozen save, as today's game would write it."""
    return json.loads(_resaved(moment))


@cache
def _resaved(moment):
    return SAVES.encode(SAVES.read(FROZEN[moment]).game.state, 0)


def places(node, trail=()):
    """The trail of keys and indexes to everything inside a document."""
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield (*trail, key)
            yield from places(child, (*trail, key))


def follow(node, trail):
    for key in trail:
        node = node[key]
    return node


def edit(document, field, value):
    """Set a field of the state, such as "hero.gear.0.1". A function is given the old value."""
    *trail, last = (int(key) if key.isdigit() else key for key in field.split("."))
    parent = follow(document["state"], trail)
    parent[last] = value(parent[last]) if callable(value) else value
    return document
