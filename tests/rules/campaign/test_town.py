from tests.rules.campaign.heroes import CONTENT
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.campaign import commands
from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.rules.hero.stats import Attribute

TOWN = CONTENT.campaign.rules.town


def test_potions_are_drunk_in_town_and_bought_up_to_the_belts_size(story):
    story.body.health = 1
    story.do(DrinkPotion())
    assert story.body.health == 1 + story.body.share(TOWN.potion_percent)
    assert f"need {TOWN.potion_price} more" in story.why_not(commands.BuyPotion())
    story.hero.growth.gold = TOWN.potion_price
    story.do(commands.BuyPotion())
    assert story.hero.growth.gold == 0
    assert story.why_not(commands.BuyPotion()) == "Your belt is full."


def test_each_belt_holds_one_more_and_makes_potions_stronger(story):
    story.hero.growth.gold, heals = sum(TOWN.belt_prices), story.game.character.potion_heals
    for _ in TOWN.belt_prices:
        story.do(commands.EnlargeBelt())
    assert (story.hero.belt, story.hero.growth.gold) == (TOWN.first_belt + len(TOWN.belt_prices), 0)
    assert story.game.character.potion_heals > heals
    price = TOWN.belt_prices[-1] + TOWN.belt_price_a_size
    assert f"It costs {price:,} gold" in story.why_not(commands.EnlargeBelt())


def test_a_destitute_hero_gets_back_to_winning_by_the_bench_sooner_than_by_falling(story):
    story.body.health, story.hero.potions = 1, 0
    story.do(commands.Sit())
    while story.body.missing_health:
        story.play(1)
    assert story.game.state.tick < 10 * story.game.character.rest_seconds
    story.play(600)
    story.enter_dungeon()
    story.play_until(BattleWon)
    assert story.hero.growth.gold > 0


def test_a_reset_returns_points_and_picks_and_is_no_cure(story):
    story.hero.stat_points, story.hero.growth.gold = 1, 10_000
    story.do(commands.SpendPoint(Attribute.HEART))
    story.pick("hp_up", times=3)
    story.body.health = 40
    story.do(commands.ResetBuild())
    assert (story.hero.stat_points, story.hero.growth.picks) == (1, 3)
    assert (story.hero.attributes, story.hero.growth.passives) == (story.hero.born_with, {})
    story.do(commands.SpendPoint(Attribute.HEART))
    story.pick("hp_up", times=3)
    assert story.body.health == 40
