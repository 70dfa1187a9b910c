"""A tooltip gives the number that the rules use."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.combat.miniature.figure import Figure
from worldofpane.ui.widgets.die import Die
from worldofpane.ui.widgets.label import Label


@pytest.fixture
def hero(player):
    player.make_hero()
    return player.game.hero


def test_the_die_knows_of_a_wider_critical_range(player, hero):
    hero.growth.picks, hero.growth.offer = 1, ["glass_cutter"]
    player.session.do(PickPassive("glass_cutter"))
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    (die,) = player.visible(Die)
    player.wait_until(lambda: "last roll" in die.toolTip())
    assert "19 or more is critical" in die.toolTip()


@pytest.mark.parametrize("keys", [(), ("R", "E")], ids=["on the map", "on the road"])
def test_the_rest_promised_is_the_rest_served(player, hero, keys):
    hero.attributes[Attribute.HEART] = 40
    player.press(*keys)
    player.wait(seconds=0.1)
    (readiness,) = (each for each in player.visible(Label) if "Battle-ready" in each.text())
    player.game.campaign.character.start_rest()
    assert f"a rest of {player.game.hero.rest_ticks // TICKS_PER_SECOND} s" in readiness.toolTip()


def test_the_numbers_on_the_hero_are_explained(player, hero):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    hero.body.statuses |= {Status.WARD: 7, Status.POISONED: 2}
    player.session.changed.emit()
    (figure,) = (each for each in player.visible(Figure) if each.token.piece.is_hero)
    QApplication.sendEvent(figure, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert "stops the next 7 damage" in figure.toolTip()
    assert "loses health for 2 rounds" in figure.toolTip()
