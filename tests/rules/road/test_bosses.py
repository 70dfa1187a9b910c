"""Doggie and Elan: what brings them, their window tricks and their second phases."""

import pytest
from attrs import evolve

from tests.rules.road.trips import RULES, Trip, calm
from worldofpane.rules.battle.cells import NEIGHBOURS, ONE_CELL
from worldofpane.rules.battle.commands import Drag, Finish
from worldofpane.rules.battle.events import Marked, PhaseBegan
from worldofpane.rules.battle.fighter import Blow, Harm, Status
from worldofpane.rules.battle.strikes import hurt
from worldofpane.rules.road.events import TaxPaid
from worldofpane.rules.road.foes import Stage
from worldofpane.rules.road.routes import Shipped


def into_the_second_phase(trip, kind):
    boss = trip.fight(kind)
    hurt(trip.battle, Blow(boss, None, boss.share(55), Harm.POISON))
    trip.hear()
    assert len(trip.saw(PhaseBegan)) == 1
    return boss


def free_beside(trip, piece):
    return next(at for at in NEIGHBOURS[piece.cell] if at.column and not trip.battle.field.at(at))


def test_the_omens_follow_each_boss_from_afar_to_its_fall(trip):
    def elan():
        _, omen = trip.road.foes.omens()
        return omen.percent, omen.stage

    trip.run.laps, trip.run.experience = 30, 2500
    assert elan() == (25, Stage.COMING)
    trip.run.experience = 20_000
    assert elan() == (75, Stage.COMING)
    trip.run.bosses_slain.append("doggie")
    trip.skip_to_end_of_lap(40)
    assert elan() == (100, Stage.WAITING)
    trip.skip_to_end_of_lap(41)
    assert elan() == (100, Stage.ABROAD)
    trip.run.shop, trip.run.hero.at = None, trip.run.foes[0].at
    trip.road.fight_if_met()
    [boss] = trip.battle.kin("elan")
    boss.health = 1
    trip.do(Finish(boss.id))
    assert elan() == (100, Stage.SLAIN)


def test_shove_the_ball_and_doggie_must_fetch_it(trip):
    doggie = trip.fight("doggie")
    [ball] = trip.battle.kin("tennis_ball")
    thrown_to = free_beside(trip, ball)
    trip.do(Drag(ball.id, thrown_to))

    assert (doggie.cell, trip.battle.enemies) == (thrown_to, [doggie])
    assert {Status.STUNNED, Status.OFF_BALANCE} <= doggie.statuses.keys()
    trip.endure(lambda: trip.battle.kin("tennis_ball"))


def test_in_his_second_phase_doggie_charges_unless_a_ball_distracts_him(trip):
    doggie = into_the_second_phase(trip, "doggie")
    trip.endure(lambda: trip.saw(Marked))
    assert doggie.mark
    ball = trip.battle.kin("tennis_ball")[0]
    trip.do(Drag(ball.id, free_beside(trip, ball)))

    assert doggie.mark is None


def test_a_booster_slammed_into_elan_breaks_over_him(trip):
    elan = trip.fight("elan")
    [booster] = trip.battle.kin("booster")
    trip.do(Drag(booster.id, elan.cell))

    assert trip.battle.enemies == [elan]
    assert elan.missing_health == elan.share(5)


def test_in_his_second_phase_elan_is_inflated_until_his_corner_is_pulled(trip):
    elan = into_the_second_phase(trip, "elan")
    trip.endure(lambda: elan.span != ONE_CELL)
    health = elan.health
    trip.do(Drag(elan.id, elan.cell))

    assert (elan.span, elan.health) == (ONE_CELL, health - elan.share(6))


@pytest.mark.parametrize("kind", ["doggie", "elan"])
def test_a_boss_pays_one_card_and_its_parts_pay_nothing(trip, kind):
    into_the_second_phase(trip, kind)
    trip.win()

    assert (trip.run.kills, len(trip.run.hand)) == (1, 1)


def test_on_the_boss_world_the_tax_office_has_laps_left_in_which_to_bite():
    elan = RULES.foes["elan"]
    surely = evolve(elan, brings=evolve(elan.brings, percent=100))
    trip = Trip(route=Shipped("boom_and_bust"), content=calm(foes=RULES.foes | {"elan": surely}))
    trip.run.bosses_slain, trip.run.experience = ["doggie"], 10_000
    trip.skip_to_end_of_lap(40)
    while not trip.run.ending:
        trip.run.shop = None
        trip.play(1)
        for boss in trip.battle.kin("elan") if trip.battle else ():
            boss.health = 1
            trip.do(Finish(boss.id))

    assert len(trip.saw(TaxPaid)) >= 3
