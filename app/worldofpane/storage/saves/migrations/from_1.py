"""From format 1 to format 2."""

import re

from worldofpane.storage.saves.migrations import from_1_road
from worldofpane.storage.saves.migrations.format_1_names import MONSTERS
from worldofpane.storage.saves.migrations.nodes import Node, entries, node, nodes

_LAST_BLOW = re.compile(r"You fell on lap [\d,]+\. (.+) dealt the last ([\d,]{1,20}) damage\.")
_ENEMY_CELLS = [(column, lane) for column in (2, 3, 4, 5) for lane in (1, 0, 2)]
_ALLY_CELLS = [(1, 0), (1, 2), (0, 0), (0, 2)]
# A hundred stray coins were worth this much in each dungeon.
_REWARDS = {
    "damp_cellar": 115, "leaky_crypt": 170, "showroom": 290, "library": 490,
    "hothouse": 700, "glassworks": 1000, "hall_of_mirrors": 1400, "small_print": 1560,
}  # fmt: skip


def step(document: Node) -> None:
    state = node(document, "state")
    _dice(state)
    _orders(document)
    hero, campaign = node(state, "hero"), node(state, "campaign")
    hero["grip"] = {"pips": 3, "rested": 0, "knack_wait": 0}
    hero.update(etchings=[], etching_offers=[], may_change_calling=True)
    campaign.update(ending_owed=False, fixtures=[], posts=[], supplies=[], rerolls=0)
    campaign["legacy"] = {"reglazings": 0, "lead": 0, "panes": [], "terms": []}
    expedition = node(campaign, "expedition")
    _pay_out_coins(expedition, node(hero, "growth"))
    _expedition(expedition)
    _place(node(hero, "body"), [0, 1] if node(expedition, "battle") else None)
    _run(node(state, "road", "run"))
    from_1_road.step(state)


def _dice(state: Node) -> None:
    """One stream becomes four. The battle's goes on, and the others start far from it."""
    if type(old := node(state, "dice").get("state")) is int:
        streams = ("battle", "encounters", "loot", "offers")
        state["dice"] = {name: {"state": old ^ index << 62} for index, name in enumerate(streams)}


def _orders(document: Node) -> None:
    """The new orders start as off. Time away was never promised, so none is owed."""
    document["play"] = "shelved"
    node(document, "state")["away"] = None
    campaign = node(document, "state", "campaign")
    node(campaign, "orders").update(press_on=False, aim="nearest", firing="by_hand", leaning=None)
    node(campaign, "orders")["door"] = "safest"
    campaign["course"] = {
        "falls": campaign.pop("falls_in_a_row", None), "laps": 0, "goal": None, "fit_at": 0,
        "shuns_the_boss": False, "is_unwatched": False, "turns": [],
    }  # fmt: skip


def _expedition(expedition: Node) -> None:
    expedition["offers_etchings"] = False
    expedition["way"] = {"fork": None, "taken": [], "acted_at": None}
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
    _place(node(run, "body"), [0, 1] if node(run, "battle") else None)
    ending = node(run, "ending")
    blow = _LAST_BLOW.fullmatch(str(ending.pop("reason", "")))
    ending["last_wound"] = _wound(blow[1], int("0" + blow[2].replace(",", ""))) if blow else None


def _battle(battle: Node, wounds: object, last_wound: object) -> None:
    battle.pop("departures", None)
    battle.update(wounds=wounds, last_wound=last_wound, chests=[], attacks_made=0, quirks=[])
    for side, cells in (("enemies", _ENEMY_CELLS), ("allies", _ALLY_CELLS)):
        for index, fighter in enumerate(nodes(battle, side)):
            _place(fighter, list(cells[index]) if index < len(cells) else None, index % 3)


def _place(fighter: Node, cell: list[int] | None, lane: int = 0) -> None:
    """A wind-up had no cells to land on, so it starts again."""
    fighter.update(cell=cell, span=[1, 1], lane=lane, mark=None, phase=0, quirks=[])
    if statuses := entries(fighter, "statuses"):
        statuses[:] = [
            each for each in statuses if not (isinstance(each, list) and "charge" in each)
        ]


def _pay_out_coins(expedition: Node, growth: Node) -> None:
    coins = len(entries(expedition, "coins"))
    expedition.pop("coins", None)
    expedition.pop("next_coin", None)
    match node(expedition, "destination"), expedition.get("gold_won"), growth.get("gold"):
        case {"dungeon": str(dungeon), "depth": int(depth)}, int(won), int(gold) if coins:
            worth = coins * _REWARDS.get(dungeon, 0) * (100 + 9 * depth) // 100**2
            expedition["gold_won"], growth["gold"] = won + worth, min(gold + worth, 10**15)


def _wound(name: str, amount: int) -> Node:
    return {"cause": _cause(MONSTERS.get(name)), "amount": amount}


def _cause(monster: str | None) -> Node:
    """Poison was the only harm to a hero that no monster dealt."""
    return {"harm": "weapon" if monster else "poison", "monster": monster}
