"""The real disclaimer in the last battle."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.rules.campaign.heroes import CONTENT, meet_boss
from tests.stories import Story
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.strikes import impact
from worldofpane.ui.finale import confession
from worldofpane.ui.windows.notice_paper import Part
from worldofpane.ui.words import finale

USUAL = "You were warned."


@pytest.fixture
def boss(player, monkeypatch):
    monkeypatch.setattr(confession, "_OUTBURST_MS", 50)
    player.make_hero()
    boss = meet_boss(Story(player.game), "small_print")
    player.session.changed.emit()
    return boss


def says(player):
    return player.words(player.disclaimer)


def wear_down(player, boss, percent):
    boss.health = boss.profile.max_health * percent // 100
    impact(player.game.battle, boss, 1)
    player.session.advance(1)
    player.settle()


def test_it_changes_its_words_and_cracks_but_no_button_moves(player, boss):
    notice, monster = player.disclaimer, player.game.content.battle.monsters[boss.kind]
    parts = (notice, *notice.findChildren(QAbstractButton))
    places, cracks = [each.geometry() for each in parts], [notice.part.cracks]
    assert says(player) == monster.notice
    for phase in monster.phases:
        wear_down(player, boss, phase.below - 1)
        assert says(player) == notice.accessibleDescription() == phase.notice
        cracks.append(notice.part.cracks)
    assert cracks == sorted(set(cracks))
    assert [each.geometry() for each in parts] == places


def test_its_buttons_work_in_the_last_phase(player, boss):
    wear_down(player, boss, 20)
    player.click("Pause", within=player.disclaimer)
    player.click("Hide monsters", within=player.disclaimer)
    assert (player.session.clock.paused, player.combat.hidden) == (True, True)
    player.click("Save and quit", within=player.disclaimer)
    assert player.has_quit


def test_it_feels_the_loss_of_a_clause_and_then_composes_itself(player, boss, qtbot):
    before, (clause,) = says(player), player.game.battle.kin("clause_warranty")
    clause.health = 1
    player.session.do(Finish(clause.id))
    assert says(player) == finale.on_losing("clause_warranty")
    qtbot.waitUntil(lambda: says(player) == before)


def test_it_is_mended_for_the_ending_and_then_itself_again(player, boss):
    wear_down(player, boss, 5)
    assert says(player) == finale.ON_CRACKING
    player.session.do(Finish(boss.id))
    player.settle()
    assert says(player) == finale.MENDED
    player.click("Skip")
    assert says(player).endswith(USUAL)
    assert player.disclaimer.part.cracks == 0


def test_it_is_itself_on_the_title_and_takes_up_its_part_with_the_battle(player, boss):
    wear_down(player, boss, 50)
    part = player.disclaimer.part
    player.press("Ctrl+W")
    assert says(player).endswith(USUAL)
    player.click("Continue")
    player.click("Resume")
    assert player.disclaimer.part == part


def test_all_its_lines_fit_beside_its_face(player):
    boss = CONTENT.battle.monsters["disclaimer"]
    clauses = (*boss.parts, *(part for phase in boss.phases for part in phase.parts))
    notices = (boss.notice, *(phase.notice for phase in boss.phases))
    for words in (*notices, *map(finale.on_losing, clauses), finale.ON_CRACKING, finale.MENDED):
        player.disclaimer.play(Part(words, face="disclaimer_2"))
        (label,) = player.visible(QLabel, player.disclaimer)
        assert label.heightForWidth(label.width()) <= label.height(), words
