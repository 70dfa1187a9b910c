from tests.stories import Story
from worldofpane.ui.session import Session


def test_leftovers_regenerates_one_health_a_second_through_the_real_timer(qtbot):
    story = Story()
    story.pick("leftovers")
    story.body.health = 10
    session = Session(story.game)
    qtbot.waitUntil(lambda: story.body.health >= 12, timeout=30_000)
    session.clock.set_paused(True)
    assert story.body.health == 10 + story.game.state.tick // 10


def test_a_pause_in_the_middle_of_a_batch_of_ticks_stops_it(qtbot):
    story = Story()
    story.enter_dungeon(against=["rat"])
    session = Session(story.game)
    session.happened.connect(lambda _: session.clock.set_paused(True))
    session.advance(100)
    assert story.battle.state.round == 1
