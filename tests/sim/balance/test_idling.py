import pytest

from worldofpane.sim.balance.idling import Day, judge, play_a_day


@pytest.mark.parametrize("alone", [False, True])
def test_an_hour_with_the_orders_unchanged_never_stops_and_gains(alone):
    day = play_a_day(1, alone=alone, hours=1)
    lull, gaining, *_ = judge("An hour", [day])
    assert (lull.holds, gaining.holds) == (True, True)
    assert day.level > 5


def test_a_run_that_stopped_fails_the_report():
    day = Day(hours=24)
    day.end_lull(24 * 36_000)
    assert not any(finding.holds for finding in judge("A stopped hero", [day]))
