"""Heroes with a build, for stories about callings, etchings and fusions."""

from tests.rules.campaign.heroes import CONTENT
from tests.stories import Story
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.sim.drill import contender_game

BOOK = CONTENT.hero


def built(calling, *etchings, fusions=(), level=10, dungeon="showroom", seed=1):
    story = Story(contender_game(CONTENT, dungeon, seed, level, calling))
    story.hero.etchings = {BOOK.etchings[each].slot: each for each in etchings}
    if fusions:
        parts = (passive for each in fusions for passive in BOOK.fusions[each].of)
        story.hero.growth.passives = dict.fromkeys(parts, MAX_PASSIVE_LEVEL)
    story.game.character.fill_up()
    return story


def facing(story, *cells, kind="skeleton", dungeon="showroom"):
    """A battle with an enemy in each cell, and nobody else."""
    story.enter_dungeon(dungeon, against=[kind] * len(cells))
    battle = story.battle
    for ally in list(battle.state.allies):
        battle.field.lift(ally)
        battle.state.allies.remove(ally)
    for enemy in battle.enemies:
        battle.field.lift(enemy)
    for enemy, cell in zip(battle.enemies, cells, strict=True):
        battle.field.put(enemy, Cell(*cell))
    return list(battle.enemies)
