"""Each gesture is taught when it can be made, and until it has been."""

import pytest

from tests.rules.campaign.heroes import DUNGEONS, meet_boss
from tests.ui.staging import arrange, chest_at
from worldofpane.rules.battle.cells import HOME, Cell, Mark, Shape
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.journal import Tally
from worldofpane.ui.words.hints import hints
from worldofpane.ui.words.lessons import lesson


def taught(story):
    return " ".join(lesson(story.game))


def test_a_slam_is_taught_only_while_there_is_grip_and_a_pair_in_reach(story):
    _, other = arrange(story.game, ("rat", 2, 0), ("rat", 5, 2))
    assert not taught(story)
    story.battle.field.put(other, Cell(3, 1))
    assert "slam" in next(hints(story.game))
    story.battle.grip.pips = 0
    assert not taught(story)


def test_the_shove_comes_after_the_slam_and_stops_once_it_is_made(story):
    near, _ = arrange(story.game, ("rat", 1, 1), ("rat", 2, 0))
    story.game.state.journal.tallies[Tally.SLAMS] = 2
    assert "shove" in taught(story)
    story.do(Drag(near.id, Cell(1, 0)))
    del near.statuses[Status.BRACED]
    assert not taught(story)


def test_a_lone_monster_teaches_the_shove_at_once(story):
    arrange(story.game, ("rat", 1, 1))
    assert "shove" in taught(story)


def test_one_lesson_shows_at_a_time_and_the_rarest_chance_first(story):
    ball, *_ = arrange(story.game, *(("putty_golem", column, 1) for column in range(1, 5)))
    chest_at(story.game, 5, 0)
    (only,) = lesson(story.game)
    assert "bowl" in only
    story.do(Drag(ball.id, Cell(5, 1)))
    assert "bowl" not in taught(story)


def test_a_chest_is_pointed_out_until_one_is_opened(story):
    arrange(story.game, ("rat", 3, 1))
    first, _ = chest_at(story.game, 5, 0), chest_at(story.game, 5, 2)
    assert "chest" in taught(story)
    story.do(Drag(first.id, HOME))
    assert not taught(story)


def test_a_pop_up_is_pointed_out_until_its_senders_are_familiar(story):
    (rat,) = arrange(story.game, ("rat", 3, 1))
    rat.statuses[Status.POPPED_UP] = 3
    assert "pop-up" in taught(story)
    story.game.state.journal.bestiary["popup"] = 4
    assert not taught(story)


@pytest.mark.parametrize(("shape", "is_taught"), [(Shape.LANE, True), (Shape.COLUMN, False)])
def test_a_dodge_goes_before_all_else_if_a_lane_is_clear(story, shape, is_taught):
    owl, _ = arrange(story.game, ("owl", 4, 1), ("rat", 3, 1))
    owl.mark = Mark(shape, HOME, 3)
    assert ("marked" in next(hints(story.game))) is is_taught


def test_a_cracked_monster_goes_before_a_lesson(story):
    rat, _ = arrange(story.game, ("putty_golem", 2, 1), ("rat", 3, 1))
    rat.health = 1
    assert "cracked" in next(hints(story.game))


def test_a_veteran_who_has_never_thrown_anything_is_taught_too(story):
    arrange(story.game, ("rat", 2, 1), ("rat", 3, 1))
    story.game.state.journal.tallies[Tally.BATTLES] = 500
    assert "slam" in next(hints(story.game))


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_a_boss_opens_with_its_answer(story, dungeon):
    boss = meet_boss(story, dungeon)
    assert next(hints(story.game)) == story.battle.book.monsters[boss.kind].advice
