"""Whatever clauses and doors come together, random drags leave a sound game, and battles end."""

import pytest

from tests.rules.campaign.forks import go_through
from tests.rules.campaign.heroes import CONTENT, DUNGEONS, hero_with
from tests.rules.strategies import allowed_drags
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.battle.preview import preview
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.dice import Dice
from worldofpane.storage.saves import SaveFormat

DOORS = [key for key in CONTENT.expeditions.doors if key != "horde"]
MOST_ROUNDS = 200


def play_at_random(door, depth, seed):
    story, whim = hero_with(seed, max_health=20_000, damage=90, to_hit=20), Dice.seeded(seed)
    state, saves = story.game.campaign.state, SaveFormat(story.game.content)
    state.bosses_beaten, state.open_depth = list(DUNGEONS), depth
    battle = go_through(story, door, dungeon="small_print", depth=depth)
    for turn in range(MOST_ROUNDS):
        if story.battle is not battle:
            break
        if drags := allowed_drags(battle):
            drag = whim.choice(drags)
            foreseen = preview(drag.gesture(battle))
            story.do(drag)
            assert story.battle is not battle or story.body.cell == foreseen.hero_cell
        story.play(10)
        if turn % 5 == 0:
            # It reads back what it writes, and so checks every invariant.
            saves.encode(story.game.state, 0)
    assert story.saw(BattleWon) or story.saw(Fell)


@pytest.mark.parametrize(("depth", "door"), list(enumerate(DOORS, 5)))
def test_any_door_under_three_clauses(depth, door):
    play_at_random(door, depth, seed=depth)
