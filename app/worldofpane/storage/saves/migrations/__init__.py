"""The chain that brings an older save up to date, one pure JSON-to-JSON step a format.

A step knows nothing of today's classes or content. It changes what is as it expects and leaves
anything else alone, so that the reader can then name what is wrong with a damaged file.
"""

from copy import deepcopy

from worldofpane.storage.saves.migrations import from_1
from worldofpane.storage.saves.migrations.nodes import Node

# The step from format 1 comes first.
_STEPS = (from_1.step,)
FORMAT = len(_STEPS) + 1


def brought_up_to_date(document: Node, number: int) -> Node:
    if number == FORMAT:
        return document
    document = deepcopy(document)
    for step in _STEPS[number - 1 :]:
        step(document)
    return document | {"format": FORMAT}
