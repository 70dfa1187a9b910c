"""From format 1 to format 2."""

import re

from worldofpane.storage.saves.migrations.format_1_names import MONSTERS
from worldofpane.storage.saves.migrations.nodes import Node, node

_LAST_BLOW = re.compile(r"You fell on lap [\d,]+\. (.+) dealt the last ([\d,]{1,20}) damage\.")


def step(document: Node) -> None:
    state = node(document, "state")
    _dice(state)
    node(state, "campaign")["ending_owed"] = False
    _expedition(node(state, "campaign", "expedition"))
    _run(node(state, "road", "run"))


def _dice(state: Node) -> None:
    """One stream becomes four. The battle's goes on, and the others start far from it."""
    if type(old := node(state, "dice").get("state")) is int:
        streams = ("battle", "encounters", "loot", "offers")
        state["dice"] = {name: {"state": old ^ index << 62} for index, name in enumerate(streams)}


def _expedition(expedition: Node) -> None:
    wounds, last_wound = expedition.pop("wounds", None), expedition.pop("last_wound", [])
    match last_wound:
        case [str(name), int(amount)]:
            last_wound = _wound(name, amount) if name and wounds else None
    _battle(node(expedition, "battle"), _by_cause(wounds), last_wound)


def _by_cause(wounds: object) -> object:
    if not isinstance(wounds, list):
        return wounds
    totals: dict[str | None, int] = {}
    for pair in wounds:
        match pair:
            case [str(name), int(amount)]:
                monster = MONSTERS.get(name)
                totals[monster] = totals.get(monster, 0) + amount
            case _:
                return [pair]
    return [[_cause(monster), amount] for monster, amount in totals.items()]


def _run(run: Node) -> None:
    _battle(node(run, "battle"), [], None)
    ending = node(run, "ending")
    blow = _LAST_BLOW.fullmatch(str(ending.pop("reason", "")))
    ending["last_wound"] = _wound(blow[1], int("0" + blow[2].replace(",", ""))) if blow else None


def _battle(battle: Node, wounds: object, last_wound: object) -> None:
    battle.pop("departures", None)
    battle.update(wounds=wounds, last_wound=last_wound)


def _wound(name: str, amount: int) -> Node:
    return {"cause": _cause(MONSTERS.get(name)), "amount": amount}


def _cause(monster: str | None) -> Node:
    """Poison was the only harm to a hero that no monster dealt."""
    return {"harm": "weapon" if monster else "poison", "monster": monster}
