"""What the screen says goes when it stops being so, and stays while it is."""

import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QSlider

from tests.ui.road.conftest import Walker
from tests.ui.staging import arrange
from worldofpane.rules.battle.cells import HOME, Mark, Shape
from worldofpane.rules.battle.events import Fate, OvertimeBegan
from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.campaign.commands import GiveOrders, StageBattle
from worldofpane.rules.campaign.orders import Orders
from worldofpane.ui.combat.readout import read
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.screens import town
from worldofpane.ui.words.hints import hints


@pytest.fixture
def game(player):
    player.make_hero()
    return player.game


def crack_a_rat(player):
    player.game.apply(StageBattle("damp_cellar", ("rat",)))
    player.game.battle.enemies[0].health = 1
    player.session.changed.emit()


def test_a_hint_goes_with_its_cause_however_lately_it_came(player, game):
    assert "Press E to enter" in player.words()
    crack_a_rat(player)
    assert "A cracked monster" in player.words()
    game.battle.enemies[0].health = game.battle.enemies[0].profile.max_health
    player.session.changed.emit()
    assert "A cracked monster" not in player.words()


def test_the_warning_of_a_mark_does_not_wait_for_another_hint_to_be_read(player, game):
    owl, _ = arrange(game, ("owl", 4, 1), ("rat", 3, 1))
    player.session.changed.emit()
    assert "to slam" in player.words()
    owl.mark = Mark(Shape.LANE, HOME, 3)
    player.session.changed.emit()
    assert "You are marked!" in player.words()


def test_a_battle_that_waits_to_be_resumed_gives_no_hints(player, game):
    crack_a_rat(player)
    player.press("Ctrl+W", "C")
    assert "cracked" not in player.words()
    player.click("Resume")
    assert "A cracked monster" in player.words()


@pytest.mark.parametrize("page", "TJIO")
def test_no_hint_names_a_key_of_another_page(player, game, page):
    player.press(page)
    assert "Press E" not in player.words()


def test_advice_on_a_boss_goes_with_the_part_that_it_names(player, game):
    campaign = game.state.campaign
    campaign.bosses_beaten = list(game.content.campaign.dungeons)[:-1]
    player.wait(0.1)
    player.press("8", "E")
    campaign.expedition.stage = game.campaign.dungeon_of(campaign.expedition).battles
    player.wait_until(lambda: game.battle)
    boss, battle = game.content.battle.monsters["disclaimer"], game.battle
    assert boss.advice in hints(game)
    battle.remove(next(each for each in battle.enemies if each.kind in boss.parts), Fate.SLAIN)
    assert boss.advice not in hints(game)


def fall(player):
    player.press("7", "E")
    player.wait_until(lambda: not player.game.is_under_way)


def test_news_of_a_battle_does_not_outlast_a_fall(player, game):
    player.press("7", "E")
    player.wait_until(lambda: game.battle)
    player.session.happened.emit(OvertimeBegan())
    assert "Overtime" in player.words()

    game.hero.body.health = 1
    player.wait_until(lambda: not game.is_under_way)

    assert "Overtime" not in player.words()


def test_the_report_of_a_fall_gives_way_to_the_forecast_when_the_hero_is_up(player, game):
    fall(player)
    assert "You fell in" in player.words()
    player.wait_until(lambda: game.hero.is_battle_ready)
    assert "You fell in" not in player.words()
    assert "Left alone" in player.words()


def test_orders_that_the_player_has_stopped_say_so_until_the_hero_sets_out_again(player, game):
    player.session.do(GiveOrders(Orders(go_again=True)))
    player.press("E", "W")
    player.wait_until(lambda: not game.is_under_way)
    player.screen._notice._finish_reading()
    assert "Your orders wait while you stay home" in player.words()
    player.press("E")
    assert "Your orders wait" not in player.words()


def test_a_hero_at_no_health_is_never_called_battle_ready(player, game, tmp_path):
    walker = Walker(player, tmp_path)
    walker.set_out(laps=99)
    while not walker.run.ending:
        if walker.run.shop:
            walker.press("E")
        walker.road.character.body.health = min(1, walker.road.character.body.health)
        walker.session.advance(20)
    walker.wait_until(lambda: game.hero.is_battle_ready)
    assert "Health 0 /" in walker.words()
    assert "Battle-ready" not in walker.words()


def test_the_hero_sits_on_the_bench(player, game, monkeypatch):
    drawn = []
    monkeypatch.setattr(town, "draw_picture", lambda *how: drawn.append(how[-1]))
    game.hero.body.health = 1
    player.press("T", "3")
    player.window.grab()
    assert drawn[-1] == f"{game.hero.look}_sit"
    for look in game.content.hero.rules.creation.looks:
        assert picture_path("heroes", f"{look}_sit").exists()


def test_a_first_forecast_agrees_with_its_own_advice(player, game, qtbot):
    qtbot.waitUntil(lambda: "the boss: under" in player.words(), timeout=30_000)
    assert "leave before the boss" in player.words()


def test_a_pane_counts_criticals_in_its_range(player, game):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    (rat,) = game.battle.enemies
    damage = damage_range(game.battle, rat, game.hero.body)
    assert damage.critical > damage.high
    assert read(game, rat).captions[0].endswith(f"{damage.low}–{damage.critical}")


def test_refused_orders_stay_on_their_page_until_they_are_put_right(player, game):
    player.press("O", "1")
    player.visible(QSlider)[3].setValue(1)
    player.press("Esc", "O")
    assert "not in force" in player.words()
    player.visible(QSlider)[2].setValue(0)
    assert game.state.campaign.orders.attack_above == 5
    assert "not in force" not in player.words()


@pytest.mark.slow
def test_the_scenery_is_the_same_on_every_start():
    program = """
from zlib import crc32
from PySide6.QtWidgets import QApplication
from worldofpane.storage.content import shipped_content
from worldofpane.ui.screens.road.preview import Preview
app, preview = QApplication(), Preview(shipped_content().road.rules.buildings)
preview.show_world(next(iter(shipped_content().road.worlds.values())))
preview.resize(500, 400)
image = preview.grab().toImage()
print(crc32(image.constBits()))
"""
    starts = [
        os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        for seed in "12"
    ]
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], env=e) for e in starts
    )
    assert first == second
