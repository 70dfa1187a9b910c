"""What is heard, as a real game is played."""

import pytest
from PySide6.QtCore import QObject

from worldofpane.rules.campaign.commands import BuyPotion, StageBattle
from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.routes import Generated
from worldofpane.ui.session import Session
from worldofpane.ui.sound import Effect, Tune
from worldofpane.ui.sound.cues import Cues


class Listener:
    """Stands in for the speaker."""

    def __init__(self):
        self.effects, self.notes, self.tunes, self.paused = [], [], [], False
        self.play, self.play_run = self.effects.append, self.notes.append
        self.set_tune = self.tunes.append

    def set_paused(self, paused):
        self.paused = paused


@pytest.fixture
def session(qapp, story):
    owner = QObject()
    session = Session(story.game, owner)
    session.clock.hold("the test")
    yield session
    owner.deleteLater()


@pytest.fixture
def heard(session):
    listener = Listener()
    Cues(session, listener, session)
    return listener


def fight(session, *enemies):
    session.do(StageBattle("damp_cellar", enemies))
    while session.game.battle:
        session.advance(1)


def test_a_command_and_a_refusal_each_have_their_sound(story, session, heard):
    session.do(BuyPotion())
    story.body.health = 1
    session.do(DrinkPotion())
    assert heard.effects == [Effect.REFUSE, Effect.POTION]


def test_a_kill_shatters_before_the_victory_sounds(session, heard):
    fight(session, "rat")
    assert heard.effects.index(Effect.SHATTER) < heard.effects.index(Effect.VICTORY)
    assert heard.notes == []


def test_a_horde_breaks_in_a_rising_run(session, heard):
    fight(session, *["rat"] * 25)
    assert heard.notes[:3] == [0, 1, 2]


def test_the_tune_changes_once_on_entering_a_dungeon(session, heard):
    fight(session, "rat")
    assert heard.tunes == [Tune.TOWN, Tune.DUNGEON]


def test_a_boss_has_a_fanfare_and_a_tune(session, heard):
    boss = session.game.content.campaign.dungeons["damp_cellar"].boss
    session.do(StageBattle("damp_cellar", (boss,)))
    assert (heard.effects, heard.tunes[-1]) == ([Effect.BOSS], Tune.BOSS)


def test_the_road_has_its_own_tune(session, heard):
    session.do(StartRun(Generated(1)))
    assert heard.tunes[-1] is Tune.ROAD


def test_a_pause_is_silent_but_the_title_after_it_is_not(session, heard):
    session.do(StageBattle("damp_cellar", ("rat",)))
    session.clock.set_paused(True)
    assert heard.paused

    session.findChild(Cues).stop()
    session.clock.hold("leaving")
    assert (heard.paused, heard.tunes[-1]) == (False, Tune.TOWN)
