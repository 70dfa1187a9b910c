"""Battles with everyone where a test wants them."""

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.fighter import Scale, Side
from worldofpane.rules.campaign.commands import StageBattle


def arrange(game, *placed):
    """Each is a kind, a column and a lane. Returns the enemies in that order."""
    game.apply(StageBattle("damp_cellar", tuple(kind for kind, *_ in placed)))
    field, enemies = game.battle.field, list(game.battle.enemies)
    for enemy in enemies:
        field.lift(enemy)
    for enemy, (_, column, lane) in zip(enemies, placed, strict=True):
        field.put(enemy, Cell(column, lane))
    return enemies


def chest_at(game, column, lane, kind="chest"):
    return game.battle.enlist(kind, Scale(), Side.NOBODY, Cell(column, lane))
