"""The map, the town, the dungeon and the pages over them."""

import pytest
from PySide6.QtWidgets import QComboBox, QListWidget, QSlider, QTabWidget

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.rules.campaign.events import EndingReached
from worldofpane.rules.campaign.orders import SENSIBLE
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.stats import Attribute, Stat
from worldofpane.rules.journal import Tally
from worldofpane.storage.saves import state_hash
from worldofpane.ui.combat.miniature.figure import Figure
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.panels.slots import PassiveSlot
from worldofpane.ui.screens.journal.chart import Chart
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.die import Die
from worldofpane.ui.widgets.log import MOST_LINES, Log
from worldofpane.ui.words.hints import hints
from worldofpane.ui.words.stats import STATS


@pytest.fixture
def hero(player):
    player.make_hero()
    return player.game.hero


def bar(player, name):
    return next(each for each in player.visible(Bar) if each.accessibleName().startswith(name))


def hint(game):
    return next(hints(game))


def give_passive(player, passive):
    growth = player.game.hero.growth
    growth.picks, growth.offer = 1, [passive]
    player.session.do(PickPassive(passive))


def test_a_new_hero_starts_on_a_map_with_a_town_and_eight_dungeons(player, hero):
    assert player.button("Town").isEnabled()
    assert player.button("Hall of Mirrors").isEnabled()
    assert "7 to go" in player.button("Small Print").toolTip()


def test_the_forecast_fills_in_without_touching_the_game(player, hero, qtbot):
    before = state_hash(player.game.state)
    player.click("Hall of Mirrors")
    qtbot.waitUntil(lambda: "under 5%" in bar(player, "Chance").text(), timeout=30_000)
    assert "trial runs" in bar(player, "Chance").toolTip()
    assert state_hash(player.game.state) == before


def test_the_town_sells_potions_and_belts_and_says_why_not(player, hero):
    player.click("Town")
    assert "belt is full" in player.button("Buy a potion").toolTip()
    assert "more" in player.button("Enlarge the belt").refusal
    belt, hero.growth.gold = hero.belt, 100_000
    player.wait(seconds=0.1)
    player.click("Enlarge the belt")
    player.click("Buy a potion")
    assert hero.belt == hero.potions == belt + 1


def test_leaving_town_gets_the_hero_off_the_bench(player, hero):
    hero.body.health = 1
    player.click("Town")
    player.wait(seconds=0.1)
    player.click("Use the bench")
    player.wait(seconds=2)
    player.press("Esc")
    assert hero.body.health > 1
    assert not player.game.state.campaign.on_bench


def test_a_potion_on_the_map_ends_a_rest(player, hero):
    player.game.campaign.character.start_rest()
    player.wait(seconds=1)
    assert "Fallen · up in" in player.words()
    player.press("H")
    assert "Battle-ready" in player.words()
    assert player.button("Enter dungeon").isEnabled()


def test_the_magic_button_toggles_the_stance_and_lists_its_spells(player, hero):
    player.click("Enter dungeon")
    assert "Sunbeam" in player.button("Offensive magic").toolTip()
    player.press("M")
    assert hero.stance is Stance.HEALING
    assert "Putty" in player.button("Healing magic").toolTip()


def test_withdrawing_can_be_taken_back(player, hero):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    player.click("Withdraw")
    player.click("Stay after all")
    player.wait_until(lambda: player.game.state.journal[Tally.BATTLES])
    assert player.game.is_under_way


def test_the_log_and_the_die_show_the_heros_roll(player, hero):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    (log,), (die,) = player.visible(Log), player.visible(Die)
    player.wait_until(lambda: "You roll" in log.toPlainText())
    assert f"You roll {die.face} + {hero.body.profile.to_hit} against" in log.toPlainText()


def test_the_log_is_bounded(player, hero):
    player.press("O", "1", "Esc", "E")
    (log,) = player.visible(Log)
    player.wait_until(lambda: log.blockCount() >= MOST_LINES)
    full = log.toPlainText()
    player.wait_until(lambda: log.toPlainText() != full)
    assert log.blockCount() == MOST_LINES


def test_a_chest_is_opened_by_a_click_in_the_miniature(player, hero):
    player.click("Enter dungeon")
    player.wait_until(lambda: player.game.battle and player.game.battle.state.chests)
    chest = player.game.battle.state.chests[0]
    gold = hero.growth.gold
    (figure,) = (each for each in player.visible(Figure) if each.token.piece is chest)
    figure.click()
    assert hero.growth.gold > gold
    assert player.game.state.journal[Tally.COINS_CLICKED] == 1


def test_a_level_is_spent_in_the_drawer_while_the_fight_goes_on(player, hero):
    player.click("Enter dungeon")
    player.wait_until(lambda: hero.growth.offer)
    offered, brain = hero.growth.offer[1], hero.attributes[Attribute.BRAIN]
    player.press("L")
    assert player.session.clock.running
    player.press("X", "B")
    assert hero.growth.passives == {offered: 1}
    assert hero.attributes[Attribute.BRAIN] == brain + 1
    assert "to spend" not in player.words()


def test_a_passive_shows_its_sprite_and_is_named_in_the_tooltip_of_its_stat(player, hero):
    give_passive(player, "hp_up")
    assert picture_path("items", player.visible(PassiveSlot)[0].sprite).name == "hp_up.png"
    assert "HpUp 1: +5" in bar(player, "Health").toolTip()


def test_every_stat_has_words_and_the_stats_page_shows_the_sums(player, hero):
    assert set(STATS) == set(Stat)
    give_passive(player, "muscle_band")
    player.press("I")
    assert "Base: +100%, Muscle Band 1: +10%" in player.words()


def test_contradictory_orders_are_explained_and_not_given(player, hero):
    player.press("O", "1")
    assert player.game.state.campaign.orders == SENSIBLE
    player.visible(QSlider)[3].setValue(1)
    assert "not in force" in player.words()
    assert player.game.state.campaign.orders == SENSIBLE


def test_accessories_are_swapped_on_the_map(player, hero):
    for accessory in ("sash_weight", "squeegee"):
        player.game.campaign.character.grant_accessory(accessory)
    player.wait(seconds=0.1)
    player.press("A")
    player.click("Knightly Squeegee")
    assert hero.accessory == "squeegee"
    assert not player.button("The Loophole").isEnabled()


def test_the_journal_has_the_monsters_met_a_chart_and_achievements(player, hero):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    player.wait_until(lambda: player.game.state.journal.achievements)
    player.press("J")
    assert player.visible(QListWidget)[0].item(0).text() == "Draught Rat"
    (tabs,) = player.visible(QTabWidget)
    tabs.setCurrentIndex(1)
    assert player.visible(Chart)[0].points[-1][1] == hero.growth.level
    tabs.setCurrentIndex(2)
    assert bar(player, "Breakages Must Be Paid For").text() == "Earned"


def test_the_ending_holds_the_clock_until_it_has_been_read(player, hero):
    player.game.campaign.state.ending_owed = True
    player.session.happened.emit(EndingReached())
    player.session.changed.emit()
    assert not player.session.clock.running
    player.click("Go on")
    assert "It is Mirabel" in player.words()
    player.click("Go on")
    player.click("Go on")
    assert player.session.clock.running


def test_a_hint_comes_at_the_moment_of_need(player, hero):
    assert "Press E to enter" in player.words()


def test_pause_and_speed_have_keys(player, hero):
    player.press("S", "S", "P")
    assert (player.session.clock.speed, player.session.clock.running) == (4, False)


def test_a_pick_shows_what_it_changes(player, hero):
    give_passive(player, "iron")
    hero.growth.picks, hero.growth.offer = 1, ["iron"]
    player.wait(seconds=0.1)
    player.press("L")
    assert "Critical resistance 0% → 20%" in player.button("Iron II").face.lines


def test_no_hint_urges_a_withdrawal_that_is_already_under_way(player, hero):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    hero.potions, hero.body.health = 0, 10
    assert "Withdraw" in hint(player.game)
    player.click("Withdraw")
    assert "Withdraw" not in hint(player.game)


def test_the_same_offer_twice_running_shows_the_next_level(player, hero):
    for level in ("I", "II"):
        hero.growth.picks, hero.growth.offer = 1, ["iron"]
        player.wait(seconds=0.1)
        player.press("L")
        assert player.button("Iron").text() == f"Iron {level}"
        player.press("Z")


def test_a_boss_comes_with_a_line_on_its_trick(player, hero):
    player.click("Enter dungeon")
    dungeons = player.game.content.campaign.dungeons
    player.game.state.campaign.expedition.stage = dungeons["damp_cellar"].battles
    player.wait_until(lambda: player.game.battle)
    assert "heads grow back" in hint(player.game)
    assert all(player.game.content.battle.monsters[each.boss].advice for each in dungeons.values())


def test_each_choice_on_the_orders_page_is_given_and_sensible_orders_keep_the_build(player, hero):
    player.press("O")
    for menu in player.visible(QComboBox):
        menu.setCurrentIndex(2)
    orders = player.game.state.campaign.orders
    assert (orders.aim, orders.firing, orders.door) == ("trouble", "big_fights", "boldest")
    player.click("Use sensible orders")
    assert player.game.state.campaign.orders.leaning == orders.leaning == "attack"
