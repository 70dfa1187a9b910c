"""What is heard, as a real game is played."""

import pytest
from PySide6.QtCore import QObject

from tests.rules.campaign.heroes import meet_boss
from tests.ui.staging import arrange, chest_at
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.campaign.commands import BuyPotion, StageBattle
from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.routes import Generated
from worldofpane.ui.session import Session
from worldofpane.ui.sound import Effect, Tune
from worldofpane.ui.sound.catalogue import BOWL_RUN
from worldofpane.ui.sound.cues import Cues


class Listener:
    """Stands in for the speaker."""

    def __init__(self):
        self.effects, self.notes, self.tunes, self.paused = [], [], [], False
        self.play, self.play_run = self.effects.append, self.notes.append
        self.skittles = []
        self.play_skittle = self.skittles.append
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


@pytest.mark.parametrize(("to", "effect"), [((3, 1), Effect.SLAM), ((2, 0), Effect.SHOVE)])
def test_a_throw_is_heard_before_what_comes_of_it(session, heard, to, effect):
    rat, _ = arrange(session.game, ("rat", 2, 1), ("rat", 3, 1))
    session.do(Drag(rat.id, Cell(*to)))
    assert heard.effects[0] is effect


def test_a_mark_sounds_as_it_is_made_and_as_it_lands(session, heard):
    session.game.hero.growth.level = 60
    session.game.campaign.character.fill_up()
    (owl,) = arrange(session.game, ("owl", 4, 1))
    while not owl.mark:
        owl.health = owl.profile.max_health
        session.advance(1)
    assert (Effect.MARK in heard.effects, Effect.MARK_LANDS in heard.effects) == (True, False)
    while owl.mark:
        owl.health = owl.profile.max_health
        session.advance(1)
    assert Effect.MARK_LANDS in heard.effects


@pytest.mark.parametrize(
    ("kind", "effect"), [("chest", Effect.CHEST), ("suspicious_chest", Effect.MIMIC)]
)
def test_a_chest_and_a_mimic_are_told_apart(session, heard, kind, effect):
    arrange(session.game, ("rat", 2, 1))
    session.do(Drag(chest_at(session.game, 4, 0, kind).id, session.game.battle.field.hero_cell))
    assert {Effect.CHEST, Effect.MIMIC} & set(heard.effects) == {effect}


def test_a_bowl_through_a_horde_climbs_every_skittle_and_then_cheers(session, heard, qtbot):
    session.do(StageBattle("damp_cellar", ("rat",) * 300))
    ball = session.game.battle.field.enemies[0]
    session.do(Drag(ball.id, Cell(5, ball.cell.lane)))
    assert Effect.BOWL in heard.effects
    assert not {Effect.HIT, Effect.STRIKE} & set(heard.effects)

    qtbot.waitUntil(lambda: Effect.STRIKE in heard.effects, timeout=20_000)
    assert (heard.skittles, heard.notes) == (list(range(len(BOWL_RUN))), [])


def test_a_boss_is_heard_to_change_phase(story, session, heard):
    boss = meet_boss(story, "damp_cellar")
    boss.health = boss.profile.max_health // 3
    story.battle.state.target = boss.id
    while not boss.phase:
        story.body.health = story.body.profile.max_health
        session.advance(1)
    assert heard.effects.count(Effect.PHASE) == 1
