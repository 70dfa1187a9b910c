import pytest

from tests.stories import Story
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.campaign.events import Fell
from worldofpane.sim.drill import drill_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words.refusals import why_not


@pytest.mark.parametrize("size", [1, 2, 5, 9, 14, 15, 60, 400, 1000])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_drill_hero_meets_exactly_that_many_and_wins_after_a_while(size, seed):
    story = Story(drill_game(shipped_content(), size, seed))
    assert len(story.battle.enemies) == size

    outcome = story.play_until(BattleWon, Fell)

    assert isinstance(outcome, BattleWon)
    assert 3 <= outcome.rounds <= 90


def test_a_small_drill_is_a_mixed_group():
    enemies = drill_game(shipped_content(), 5, seed=1).battle.enemies
    assert len({enemy.kind for enemy in enemies}) == 5


@pytest.mark.parametrize("size", [-1, 0, 1001])
def test_a_size_that_no_battle_can_have_is_refused(size):
    with pytest.raises(ValueError, match="BATTLE_SIZE") as refused:
        drill_game(shipped_content(), size, seed=1)
    assert "1 to 1,000 enemies" in why_not(*refused.value.args, shipped_content())
