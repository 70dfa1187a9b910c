import pytest

from tests.stories import new_game
from worldofpane.ui.session import Session

HOUR = 3600
REST_TICKS = 300


class Machine:
    """Both of a machine's clocks, moved by hand, under a hero who is resting."""

    def __init__(self):
        self.session = Session(new_game())
        self.clock, self.game = self.session.clock, self.session.game
        self.game.hero.rest_ticks = REST_TICKS
        self.game.character.body.health = 0
        self._wall, self._elapsed = self.clock._last_wall_time, 0
        self.clock._wall_time, self.clock._elapsed = lambda: self._wall, self

    def restart(self):
        elapsed, self._elapsed = self._elapsed, 0
        return elapsed

    start = restart

    def fire(self, after_ms=100, wall_jump=0):
        self._elapsed += after_ms
        self._wall += after_ms / 1000 + wall_jump
        if self.clock.running:
            self.clock._timer.timeout.emit()


@pytest.fixture
def machine(qapp):
    made = Machine()
    yield made
    made.clock.set_paused(True)


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_a_second_of_jittery_timeouts_is_ten_ticks_times_the_speed(machine, speed):
    machine.clock.set_speed(speed)
    for gap in (97, 103, 88, 112, 100, 130, 70, 99, 101, 100):
        machine.fire(gap)
    assert machine.game.state.tick == 10 * speed


def test_a_clock_set_back_eight_hours_does_not_lengthen_a_rest(machine):
    machine.fire(wall_jump=-8 * HOUR)
    assert (machine.game.state.tick, machine.game.hero.rest_ticks) == (1, REST_TICKS - 1)


def test_a_clock_set_on_ten_years_ends_a_rest_and_plays_no_extra_turn(machine):
    machine.fire(wall_jump=10 * 365 * 24 * HOUR)
    assert machine.game.hero.is_battle_ready
    assert machine.game.state.tick == 1


def test_sleep_advances_only_the_rest(machine):
    machine.fire(wall_jump=20)
    assert (machine.game.state.tick, machine.game.hero.rest_ticks) == (1, REST_TICKS - 201)


def test_a_stall_is_followed_by_half_a_second_of_turns_at_most(machine):
    machine.fire(after_ms=60_000)
    machine.fire()
    assert machine.game.state.tick == 5 + 1


def test_time_spent_paused_is_not_owed_afterwards(machine):
    machine.clock.set_paused(True)
    machine.fire(after_ms=60_000)
    machine.clock.set_paused(False)
    machine.fire()
    assert (machine.game.state.tick, machine.game.hero.rest_ticks) == (1, REST_TICKS - 1)


def test_time_stands_still_until_every_holder_lets_go(machine):
    machine.clock.hold("ending")
    machine.clock.hold("drill")
    machine.clock.release("drill")
    assert not machine.clock.running

    machine.clock.release("ending")
    assert machine.clock.running
