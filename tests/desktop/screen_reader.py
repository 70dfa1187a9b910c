"""Asks the game what a screen reader would, through AT-SPI. The system's Python runs this.

screen_reader.py [INDEX]   prints all that is showing as a JSON list, then presses that entry
"""

import json
import sys

import pyatspi


def showing(node):
    if node and node.getState().contains(pyatspi.STATE_SHOWING):
        yield node
        for child in node:
            yield from showing(child)


def actions(node):
    if "Action" not in node.get_interfaces():
        return []
    doer = node.queryAction()
    return [doer.getName(index) for index in range(doer.nActions)]


def describe(node):
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "focusable": node.getState().contains(pyatspi.STATE_FOCUSABLE),
        "is_window": node.parent.getRole() == pyatspi.ROLE_APPLICATION,
        "actions": actions(node),
    }


def main(to_press):
    windows = [window for program in pyatspi.Registry.getDesktop(0) for window in program or ()]
    nodes = [node for window in windows for node in showing(window)]
    described = [describe(node) for node in nodes]
    # One that went while it was being read may have answered with nothing.
    if not all(node.getState().contains(pyatspi.STATE_SHOWING) for node in nodes):
        sys.exit("The screen changed while it was being read.")
    print(json.dumps(described))
    for node in (nodes[int(index)] for index in to_press):
        node.queryAction().doAction(actions(node).index("Press"))


if __name__ == "__main__":
    main(sys.argv[1:])
