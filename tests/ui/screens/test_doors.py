import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.rules.campaign.forks import to_a_fork
from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion
from tests.stories import Story
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.expedition_commands import Linger
from worldofpane.rules.campaign.way import Doorway
from worldofpane.ui.combat.desktop.door_windows import DoorWindow
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.screens.dungeon_track import Track
from worldofpane.ui.widgets.card import Card
from worldofpane.ui.widgets.door_card import SHUT, WIDE, DoorCard
from worldofpane.ui.widgets.notices import Notices
from worldofpane.ui.words.doors import countdown, door_face
from worldofpane.ui.words.hints import hints
from worldofpane.ui.words.twists import twist_lines

BOOK = CONTENT.expeditions


@pytest.fixture
def chooser(player, qtbot):
    """At a fork whose doors are windows."""
    player.make_hero()
    player.click("Enter dungeon")
    player.game.campaign.take_up(None)
    to_a_fork(Story(player.game), "workshop", "hoard", "elite")
    player.session.do(Linger())
    qtbot.waitUntil(lambda: player.settle() or len(windows(player)) == 3)
    return player


def windows(player):
    return {doorway.door: window for doorway, window in player.combat.doors.windows.items()}


def on_show():
    return [w for w in QApplication.topLevelWidgets() if type(w) is DoorWindow and w.isVisible()]


def taken(player):
    return [each.door for each in player.game.campaign.state.expedition.way.taken.values()]


def close_by_hand(player, door):
    QApplication.sendEvent(windows(player)[door].windowHandle(), QCloseEvent())
    player.settle()


def test_a_click_on_a_door_takes_it_and_all_three_linger_a_moment(chooser, qtbot):
    assert {each.windowRole() for each in on_show()} == {"door"}
    set_reduced_motion(True)
    cards = [each.card for each in windows(chooser).values()]
    QTest.mouseClick(cards[1], Qt.MouseButton.LeftButton)
    assert [card.angle for card in cards] == [SHUT, WIDE, SHUT]
    assert taken(chooser) == ["hoard"]
    assert len(on_show()) == 3
    qtbot.waitUntil(lambda: not on_show())


def test_closing_two_takes_the_third(chooser):
    close_by_hand(chooser, "hoard")
    assert (len(on_show()), taken(chooser)) == (2, [])
    assert not chooser.button("Hoard").isEnabled()
    close_by_hand(chooser, "workshop")
    assert taken(chooser) == ["elite"]


def test_a_close_that_is_not_the_players_chooses_nothing(chooser):
    windows(chooser)["hoard"].close()
    chooser.settle()
    assert len(chooser.game.campaign.doors.fork.on_offer) == len(chooser.visible(DoorCard)) == 3
    assert not on_show()


@pytest.mark.parametrize("keys", [["2"], ["Ctrl+H", "2"]])
def test_each_door_has_a_key(chooser, keys):
    chooser.press(*keys)
    assert taken(chooser) == ["hoard"]


def test_with_monsters_hidden_the_doors_are_cards(chooser):
    assert not chooser.visible(DoorCard)
    chooser.press("Ctrl+H")
    assert not on_show()
    chooser.click("The Workshop")
    assert taken(chooser) == ["workshop"]


def test_no_control_moves_when_the_doors_go(chooser):
    before = chooser.button("Withdraw").mapToGlobal(QPoint())
    chooser.press("1")
    assert chooser.button("Withdraw").mapToGlobal(QPoint()) == before


def test_reading_a_door_keeps_it_waiting_at_single_speed(chooser):
    fork = chooser.game.campaign.doors.fork
    patience = fork.wait_ticks
    chooser.wait(20)
    assert "the safest in 10 s" in chooser.words()
    assert [w.card.countdown for w in windows(chooser).values()] == [10, None, None]
    card = windows(chooser)["elite"].card
    for point in (QPoint(20, 20), QPoint(30, 30)):
        QTest.mouseMove(card.window().windowHandle(), point)
    assert fork.wait_ticks == patience
    assert chooser.session.clock.slowed


def test_a_reroll_changes_the_windows(chooser):
    chooser.game.campaign.state.rerolls = 1
    chooser.wait(0.1)
    chooser.press("4")
    assert len(on_show()) == len(windows(chooser).keys() - {"workshop", "hoard", "elite"}) == 3


def test_the_hint_stops_once_a_door_has_been_chosen_by_hand(chooser):
    from_hint = "close the other two"
    assert from_hint in chooser.words()
    chooser.press("1")
    to_a_fork(Story(chooser.game))
    assert not any(from_hint in each for each in hints(chooser.game))


def test_the_track_shows_the_door_taken_and_the_elite_wears_its_quirk(chooser):
    doorway = chooser.game.campaign.doors.fork.doorway("elite")
    chooser.press("3")
    chooser.wait_until(lambda: chooser.game.battle)
    (track,) = chooser.visible(Track)
    assert [each.taken for each in track.turnings] == ["elite", None, None]
    lineup, quirk = chooser.combat.lineup, CONTENT.battle.quirks[doorway.quirk].name
    (elite,) = [each for each in map(lineup.readout, lineup.field) if quirk in each.tags]
    assert elite.name == f"{quirk} {CONTENT.battle.monsters[doorway.monster].name}"


def test_a_depths_clauses_and_boss_are_on_the_map_and_then_in_the_dungeon(player):
    player.make_hero()
    state = player.game.campaign.state
    state.bosses_beaten, state.open_depth = list(DUNGEONS), 5
    player.wait(0.1)
    player.press("8")
    place = player.game.campaign.depths.place(Destination("small_print", 5))
    names = [BOOK.clauses[key].name for key in place.clauses]
    for name in (*names, CONTENT.battle.monsters[place.dungeon.boss].name):
        assert name in player.words()
    player.press("E")
    (row,) = player.visible(Notices)
    assert [each.name for each in row.notices] == names


def test_the_town_shows_its_stock_from_level_three_and_sells_it(player):
    player.make_hero()
    player.press("T")
    assert not player.visible(Card)
    player.game.hero.growth.level, player.game.hero.growth.gold = 3, 1000
    player.wait(0.1)
    player.press("5", "6")
    campaign = player.game.campaign
    assert (list(campaign.state.supplies), campaign.state.rerolls) == (
        campaign.stock.on_sale[:1],
        1,
    )
    assert "packed already" in player.visible(Card)[0].accessibleDescription()


@pytest.mark.parametrize("door", BOOK.doors)
def test_every_door_states_a_reward_and_a_risk_and_gives_numbers(door):
    story = champion()
    story.game.campaign.state.bosses_beaten.append("library")
    face = door_face(story.game, to_a_fork(story, door).doorways[0])
    assert face.effect.startswith("Reward: ")
    assert face.warning.startswith("Risk: ")
    assert re.search(r"\d", face.effect + face.warning)


def test_a_doors_numbers_are_its_contents_and_sorted_by_whom_they_help():
    story, shrine = champion(), BOOK.doors["thin_shrine"]
    face = door_face(story.game, to_a_fork(story, "thin_shrine").doorways[0])
    assert face.effect == f"Reward: Might +{shrine.bonuses['might']}%."
    assert face.warning == f"Risk: Damage to you +{shrine.traits[0].percent - 100}%."


def test_every_clause_and_ware_says_what_it_does():
    for twist in (*BOOK.clauses.values(), *BOOK.wares.values()):
        assert twist_lines(twist, CONTENT), twist.name


def test_doors_wait_for_a_player_who_acted_in_the_last_half_minute_of_real_time(player):
    player.make_hero()
    player.click("Enter dungeon")
    player.session.clock.set_speed(4)
    player.game.campaign.take_up(None)
    fork = to_a_fork(Story(player.game))
    assert not fork.waits_for_player
    player.wait(10)
    assert player.game.campaign.doors.fork is fork


def test_the_countdown_says_when_the_orders_will_pass_over_a_door_with_a_price(chooser):
    game, fork = chooser.game, chooser.game.campaign.doors.fork
    assert "take the safest in" in countdown(game, fork)

    fork.doorways[0] = Doorway("pedlar", ware=next(iter(BOOK.wares)))

    assert "take the safest free door in" in countdown(game, fork)
