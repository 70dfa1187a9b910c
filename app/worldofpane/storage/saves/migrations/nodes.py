"""Looking into JSON that may be damaged. What is not there reads as empty."""

from typing import Any

Node = dict[str, Any]


def node(parent: Node, *keys: str) -> Node:
    found: object = parent
    for key in keys:
        found = found.get(key) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}


def entries(parent: Node, key: str) -> list[Any]:
    found = parent.get(key)
    return found if isinstance(found, list) else []


def nodes(parent: Node, key: str) -> list[Node]:
    return [each for each in entries(parent, key) if isinstance(each, dict)]
