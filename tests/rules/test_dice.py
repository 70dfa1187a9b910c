import pytest

from tests.stories import Story
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.dice import Dice, Roll


def test_the_dice_are_splitmix64():
    dice = Dice.seeded(1234567)
    assert [dice.below(2**64) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]
    assert Dice.seeded(0).below(2**64) == 0xE220A8397B1DCDAF


def test_a_roll_shows_every_total_in_its_range_and_no_other():
    dice, roll = Dice.seeded(-1), Roll(2, 6, 3)
    assert {roll.throw(dice) for _ in range(1000)} == set(range(5, 16))
    assert (str(roll), roll.low, roll.high) == ("2d6+3", 5, 15)


def test_a_fraction_is_rolled_for():
    dice = Dice.seeded(1)
    assert sum(dice.scale(1, 130) for _ in range(2000)) == pytest.approx(2600, rel=0.03)


def play_five_battles(seed, *, finishing):
    story = Story(seed=seed)
    story.enter_dungeon()
    while story.game.state.journal["battles"] < 5:
        story.body.health = story.body.profile.max_health
        story.play(1)
        if finishing and story.battle:
            story.game.apply(Finish(story.battle.enemies[0].id))
    return story


def groups_met(story):
    return [[each.kind for each in began.enemies] for began in story.saw(BattleBegan)]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_clicks_in_battle_change_neither_the_groups_that_follow_nor_the_first_offer(seed):
    watched, clicked = (play_five_battles(seed, finishing=each) for each in (False, True))

    assert watched.game.state.dice.battle != clicked.game.state.dice.battle
    assert groups_met(watched) == groups_met(clicked)
    assert watched.hero.growth.offer == clicked.hero.growth.offer != []
