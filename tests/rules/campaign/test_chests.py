import pytest

from tests.rules.campaign.heroes import CONTENT, hero_with, punchbag
from worldofpane.rules.battle.cells import CELLS, HOME, Cell
from worldofpane.rules.battle.commands import Drag, Finish
from worldofpane.rules.battle.events import Attacked, Summoned
from worldofpane.rules.battle.fighter import Scale, Side
from worldofpane.rules.battle.gestures import DragRefusal
from worldofpane.rules.campaign.events import BossBeaten, ChestPaid
from worldofpane.rules.journal import Tally

LOOT = CONTENT.campaign.rules.loot
WORTH = 100 * CONTENT.battle.monsters[LOOT.chest].gold


def with_a_chest(column, kind=LOOT.chest, magnets=0):
    story = punchbag()
    story.pick("magnet", magnets)
    story.enter_dungeon(against=["rat"])
    return story, story.battle.enlist(kind, Scale(reward=100**2), Side.NOBODY, Cell(column, 0))


def test_some_kills_leave_a_chest():
    story = hero_with(max_health=10**6)
    story.enter_dungeon()
    story.play_until(BossBeaten)
    chests = [each for each in story.saw(Summoned) if each.fighter.side is Side.NOBODY]
    assert 0 < len(chests) < story.game.state.journal[Tally.KILLS] / 2


def test_a_chest_dragged_to_the_hero_opens_for_no_grip_and_counts_as_a_coin():
    story, chest = with_a_chest(5)
    story.battle.grip.pips = 0
    assert story.refusal(Drag(chest.id, Cell(3, 0))) is DragRefusal.CHEST_GOES_TO_THE_HERO
    story.do(Drag(chest.id, HOME))
    assert story.saw(ChestPaid) == [ChestPaid(WORTH, by_hand=True)]
    assert story.game.state.journal[Tally.COINS_CLICKED] == 1


@pytest.mark.parametrize(
    ("column", "magnets", "paid"), [(1, 0, [WORTH]), (3, 0, []), (3, 2, [WORTH]), (4, 4, [WORTH])]
)
def test_a_chest_within_pickup_range_slides_to_the_hero(column, magnets, paid):
    story, _ = with_a_chest(column, magnets=magnets)
    story.play(70)
    assert [each.gold for each in story.saw(ChestPaid)] == paid


def test_every_level_of_magnet_reaches_more_cells():
    reached = []
    for magnets in range(6):
        story, chest = with_a_chest(5, magnets=magnets)
        story.do(Drag(story.battle.hero.id, Cell(0, 0)))
        reached.append(0)
        for cell in CELLS:
            chest.cell = cell
            reached[-1] += story.battle.draws_in(chest)
    assert reached == sorted(set(reached))


def test_a_chest_left_alone_pays_less():
    story, _ = with_a_chest(5)
    story.battle.enemies[0].health = 1
    story.do(Finish(story.battle.enemies[0].id))
    assert story.saw(ChestPaid)[0].gold == WORTH * LOOT.left_chest_percent // 100


def test_a_mimic_never_slides_and_bites_whoever_opens_it():
    story, chest = with_a_chest(2, LOOT.mimic, magnets=5)
    story.play(50)
    [*_, bite] = (each for each in story.do(Drag(chest.id, HOME)) if isinstance(each, Attacked))
    assert (bite.attacker.kind, story.saw(ChestPaid)) == ("mimic", [])
