import pytest

from tests.rules.campaign.heroes import DUNGEONS
from tests.rules.road.trips import Trip
from worldofpane.rules.battle.cells import HOME, Cell
from worldofpane.rules.campaign.commands import BuyFixture, PostFixture, RepostFixture
from worldofpane.rules.campaign.fixtures import FixtureRefusal, HandsFull


@pytest.fixture
def rich(story):
    story.hero.growth.gold = 10**6
    return story


def posts(story):
    return story.game.campaign.state.posts


@pytest.mark.parametrize(("kind", "most"), [("turret", 3), ("brazier", 2), ("sash_trap", 3)])
def test_only_so_many_of_each_are_sold(rich, kind, most):
    for _ in range(most):
        rich.do(BuyFixture(kind))
    assert rich.refusal(BuyFixture(kind)) is FixtureRefusal.ALL_OWNED
    assert rich.hero.growth.gold == 10**6 - sum(
        rich.game.campaign.fixtures.rules.kinds[kind].prices
    )


def test_one_is_brought_at_first_and_three_once_enough_bosses_are_beaten(rich):
    for _ in range(3):
        rich.do(BuyFixture("turret"))
    assert rich.refusal(PostFixture("turret", Cell(2, 2))) == HandsFull(1)
    rich.game.campaign.state.bosses_beaten = list(DUNGEONS)
    for cell in (Cell(2, 2), Cell(2, 0)):
        rich.do(PostFixture("turret", cell))
    assert len(posts(rich)) == 3


def test_a_fixture_starts_every_battle_where_it_was_arranged_for_free(rich):
    rich.do(BuyFixture("sash_trap"))
    gold, [start] = rich.hero.growth.gold, posts(rich)
    assert rich.refusal(RepostFixture(start, HOME)) is FixtureRefusal.NOT_A_STARTING_CELL
    rich.do(RepostFixture(start, Cell(2, 1)))
    rich.enter_dungeon(against=["rat"])
    assert [(each.kind, each.cell) for each in rich.battle.state.allies] == [("sash_trap", (2, 1))]
    assert rich.hero.growth.gold == gold
    assert rich.refusal(RepostFixture(Cell(2, 1), None))


def test_two_change_places_and_one_can_go_back_on_the_shelf(rich):
    rich.game.campaign.state.bosses_beaten = list(DUNGEONS)
    for kind in ("turret", "brazier"):
        rich.do(BuyFixture(kind))
    first, second = posts(rich)
    rich.do(RepostFixture(first, second))
    rich.do(RepostFixture(first, None))
    assert posts(rich) == {second: "turret"}


def test_none_is_brought_to_the_ring_road(rich):
    rich.do(BuyFixture("turret"))
    trip = Trip(game=rich.game)
    trip.fight("slug")
    assert trip.battle.state.allies == []
