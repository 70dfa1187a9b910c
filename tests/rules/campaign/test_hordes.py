from collections import Counter

from tests.rules.campaign.heroes import CONTENT, hero_with
from worldofpane.rules.battle.cells import LAST_COLUMN, Cell
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import BattleWon, Dragged, Surged
from worldofpane.rules.journal import Tally


def horde(size, seed=1):
    story = hero_with(seed, max_health=10**6)
    story.enter_dungeon(against=["rat"] * size)
    return story


def test_hordes_come_in_every_formation():
    queues = (Counter(each.lane for each in horde(99, seed).battle.crowd) for seed in range(20))
    shapes = {tuple(queue[lane] for lane in range(3)) for queue in queues}
    assert len(shapes) == len(CONTENT.campaign.rules.encounters.formations) >= 3


def test_a_horde_presses_forward_in_waves_until_nobody_is_left_waiting():
    story = horde(60)
    story.play_until(BattleWon)
    waves = [each.count for each in story.saw(Surged)]
    assert len(waves) > 5
    assert story.game.state.journal[Tally.KILLS] == 60


def test_bowling_scatters_a_whole_lane_of_a_horde_of_300_and_counts_it():
    story = horde(300)
    lane, queued = Counter(each.lane for each in story.battle.crowd).most_common(1)[0]
    ball = story.battle.field.at(Cell(3, lane))

    story.do(Drag(ball.id, Cell(LAST_COLUMN, lane)))

    assert story.saw(Dragged)[0].struck == story.game.state.journal[Tally.BEST_BOWL] == queued + 2
    assert story.game.state.journal[Tally.KILLS] >= queued
