"""Whatever a player does on the road, in whatever order."""

import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.road.trips import RARE, RULES, Trip, calm, ring
from tests.rules.strategies import allowed_drags
from worldofpane.rules.battle.cells import CELLS
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.commands import BuyPotion
from worldofpane.rules.hero.commands import DrinkPotion, PickPassive, SetStance
from worldofpane.rules.messages import Refused
from worldofpane.rules.modes import SetRoadOrders, TimeAway
from worldofpane.rules.road.book import Place, RoadMode
from worldofpane.rules.road.commands import (
    Buy,
    LeaveShop,
    MoveItem,
    PlayCard,
    Sell,
    TakePickup,
    WithdrawAtCastle,
)
from worldofpane.rules.road.state import RoadOrders, Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.storage.saves import SaveFormat, state_hash

# Everything happens within a few short laps.
HECTIC = calm(
    slugs=True,
    pickups=True,
    warranty=True,
    roaming=True,
    dens=evolve(RULES.dens, horde_from=1, first_horde_lap=0, percent_a_breeder=20),
    loot=evolve(RULES.loot, etching_percent_a_danger=20, luck=50),
    modes={mode: evolve(its, rare_percent=50) for mode, its in RULES.modes.items()},
    items={kind: evolve(its, battles=min(3, its.battles)) for kind, its in RULES.items.items()},
    foes={
        kind: evolve(its, lair=its.lair and evolve(its.lair, laps=2, experience=0))
        for kind, its in RULES.foes.items()
    },
)
SAVES = SaveFormat(HECTIC)
WORLD = ring(
    3,
    2,
    buildings=[("zombie_pit", (5, 1)), ("barracks", (3, 2)), ("tower", (3, 3))],
    rare_items=RARE,
)


def nth(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def id_of(things, number):
    return getattr(nth(things, number), "id", number)


def enemies(road):
    return road.battle.enemies if road.battle else []


def owned(road):
    return [*road.run.bag, *road.run.gear.values()]


# Each makes a command from two numbers, aimed at what is there so that many are allowed.
MAKERS = (
    lambda road, a, b: PlayCard(id_of(road.run.hand, a), Tile(b % 7, b // 7)),
    lambda road, a, b: MoveItem(id_of(owned(road), a), nth(Place, b)),
    lambda road, a, b: MoveItem(id_of(owned(road), a), Place.WEAPON),
    lambda road, a, b: Sell(id_of(owned(road), a)),
    lambda road, a, b: Buy(nth(RULES.items, a)),
    lambda road, a, b: TakePickup(id_of(road.run.pickups, a)),
    lambda road, a, b: Target(id_of(enemies(road), a)),
    lambda road, a, b: Finish(id_of(enemies(road), a)),
    lambda road, a, b: (road.battle and nth(allowed_drags(road.battle), b)) or Drag(a, CELLS[0]),
    lambda road, a, b: PickPassive(nth(road.character.growth.offer, a) or "iron"),
    lambda road, a, b: SetStance(nth(Stance, a)),
    lambda road, a, b: WithdrawAtCastle(wanted=a == 40),
    lambda road, a, b: nth([DrinkPotion(), BuyPotion(), TimeAway(b)], a),
    lambda road, a, b: SetRoadOrders(RoadOrders(2 * a, b % 2 == 0, b % 3 == 0, 2 * b)),
    lambda road, a, b: LeaveShop(),
    lambda road, a, b: LeaveShop(),
)
numbers = st.integers(0, 41)
turns = st.tuples(st.integers(0, len(MAKERS) - 1), numbers, numbers, st.integers(0, 90))
scripts = st.lists(turns, min_size=25, max_size=50)


@st.composite
def trips(draw):
    mode, seed = draw(st.sampled_from(RoadMode)), draw(st.integers(0, 999))
    trip = Trip(WORLD, mode, HECTIC, seed=seed)
    trip.run.laps, trip.run.growth.gold = draw(st.integers(0, 4)), 200
    for kind in draw(st.lists(st.sampled_from(RULES.wares), max_size=18)):
        trip.give(kind)
    for kind in draw(st.lists(st.sampled_from(list(RULES.cards)), max_size=9)):
        trip.deal(kind)
    if draw(st.booleans()):
        trip.wear("staff")
        trip.put("vampire", 5)
    return trip


def take_turn(game, turn):
    maker, a, b, ticks = turn
    game.apply(MAKERS[maker](game.road, a, b))
    for _ in range(ticks):
        game.step()


def reloaded(game):
    return SAVES.decode(json.loads(SAVES.encode(game.state, 0)), "save").game


@given(trips(), scripts)
def test_everything_stays_in_range(trip, script):
    road, run = trip.road, trip.run
    for turn in script:
        take_turn(trip.game, turn)
        items = owned(road)

        assert 0 <= trip.body.health <= 100
        assert road.character.growth.gold >= 0
        assert len(run.hand) <= 8
        assert len(run.bag) <= 16
        assert len(run.soldiers) <= 4
        assert len(road.board.standing) == len(run.buildings)
        assert sum("the_one_ring" in item.halves for item in items) <= 1
        assert all(road.bag.half_for(item, slot) for slot, item in run.gear.items())
        assert all(road.bag.battles_left(i, half) > 0 for i in items for half in i.wear)
        if road.battle:
            assert sum(ally.profile.is_targetable for ally in road.battle.state.allies) <= 4


@given(trips(), scripts)
def test_a_refused_command_changes_nothing(trip, script):
    game = trip.game
    for maker, a, b, ticks in script:
        command, before = MAKERS[maker](trip.road, a, b), state_hash(game.state)
        reason, events = game.refusal(command), game.apply(command)
        if reason:
            assert (events, state_hash(game.state)) == ([Refused(reason)], before)
        trip.play(ticks)


@pytest.mark.slow
@given(trips(), scripts)
def test_saving_and_loading_at_any_tick_equals_uninterrupted_play(trip, script):
    resumed = reloaded(trip.game)
    for turn in script:
        take_turn(trip.game, turn)
        take_turn(resumed, turn)
        resumed = reloaded(resumed)

    assert state_hash(resumed.state) == state_hash(trip.game.state)


def test_a_run_refuses_a_walker_beyond_the_road_and_gear_worn_in_the_bag(trip):
    with pytest.raises(ValueError, match="beyond the road"):
        evolve(trip.run, hero=Walker(at=36)).check()
    with pytest.raises(ValueError, match="not a slot"):
        evolve(trip.run, gear={Place.BAG: trip.give("sword")}).check()
