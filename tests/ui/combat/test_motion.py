from itertools import pairwise

import pytest

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Attacked, Dragged, Surged
from worldofpane.sim.drill import boss_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat import mover, stamps
from worldofpane.ui.combat.movable import Movable
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.windows.desk import distance


class Film:
    """Runs the motions' clock by hand, so that a busy machine skips no frame."""

    def __init__(self, monkeypatch):
        self.time, self.places = 10**7, {}
        for module in ("mover", "flights", "departures", "desktop.desktop_field"):
            monkeypatch.setattr(f"worldofpane.ui.combat.{module}.now", lambda: self.time)
        place = Movable.place

        def record(view, rect):
            self.places.setdefault(view, []).append(rect)
            place(view, rect)

        monkeypatch.setattr(Movable, "place", record)

    def run(self, arena, milliseconds, step=40):
        """Returns all that flew over the desktop meanwhile."""
        flown = []
        for _ in range(0, milliseconds, step):
            self.time += step
            arena.qtbot.wait(mover.FRAME_MS + 5)
            flown += arena.desktop.flights.stamps
        return flown


@pytest.fixture
def film(monkeypatch):
    return Film(monkeypatch)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_walker_glides_or_under_reduced_motion_jumps(fight, film, reduced):
    set_reduced_motion(reduced)
    arena = fight(("rat", 5, 1))
    rat = arena.enemies[0]
    window = arena.window_of(rat)
    arena.battle.field.put(rat, Cell(3, 1))
    film.places.clear()

    arena.session.changed.emit()
    film.run(arena, 640)

    lefts = [place.left() for place in film.places[window]]
    assert len(lefts) == 1 if reduced else len(lefts) > 3
    assert all(later <= earlier for earlier, later in pairwise(lefts))
    assert arena.desktop.grid.rect(rat.cell).contains(window.placed)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_near_blow_is_a_lunge_and_a_far_one_is_seen_to_fly(fight, film, reduced):
    set_reduced_motion(reduced)
    arena = fight(("rat", 1, 1), ("owl", 5, 0))
    hero, (rat, owl) = arena.battle.hero, arena.enemies
    lunger, goal = arena.window_of(rat), arena.window_of(hero).home
    film.places.clear()

    for attacker in (rat, owl):
        arena.session.happened.emit(Attacked(attacker.who, hero.who, 1, 0, 9, False, False))
    flown = film.run(arena, 320)

    nearest = min(distance(place, goal) for place in film.places.get(lunger, [lunger.home]))
    assert (nearest < distance(lunger.home, goal), bool(flown)) == (not reduced, not reduced)
    assert lunger.placed == lunger.home


@pytest.mark.parametrize("boss", shipped_content().campaign.homes_of_bosses)
def test_every_boss_makes_an_entrance(fight, film, boss):
    arena = fight(game=boss_game(shipped_content(), boss, seed=1))
    window = arena.window_of(arena.battle.kin(boss)[0])
    assert window.moment().speech == arena.battle.book.monsters[boss].cry

    film.run(arena, 1000, step=500)
    assert window.width() > 2 * arena.desktop.grid.cell.width()
    film.run(arena, 1500, step=500)
    arena.wait_until(lambda: window.placed == window.home)


def test_a_bowl_scatters_the_crowd_and_counts_it(fight, film):
    arena = fight(*["rat"] * 60)
    lane = arena.battle.crowd[0].lane
    crowd = {view: view.home for view in map(arena.window_of, arena.battle.crowd)}

    arena.drag(arena.battle.field.at(Cell(3, lane)), (5, lane))
    film.places.clear()
    flown = film.run(arena, 1600, step=100)

    (bowl,) = arena.told(Dragged)
    counts = [stamp.detail for stamp in flown if stamp.drawing is stamps.headline]
    assert counts[-1] == f"{bowl.struck} bowled!"
    rising = [int(count) for count in counts if count.isdigit()]
    assert rising == sorted(rising)
    assert len(set(rising)) > 2
    assert len(crowd.keys() & film.places.keys()) > len(crowd) / 2


def test_a_crowd_presses_forward_into_the_places_of_those_that_step_in(fight):
    arena = fight(*["rat"] * 40)
    arrangement = arena.desktop.arrangement
    arena.play_until(lambda: arena.told(Surged))
    depths = {token: arrangement.depth_of(token) for token in arena.combat.lineup.crowd}

    arena.wait_until(lambda: any(arrangement.depth_of(t) < was for t, was in depths.items()))

    assert all(arrangement.depth_of(token) <= was for token, was in depths.items())


def test_a_desktop_that_confirms_no_move_is_sent_few_and_the_rules_do_not_wait(
    fight, film, monkeypatch
):
    arena = fight(*["rat"] * 100)
    film.run(arena, 4000, step=2000)
    monkeypatch.setattr(Movable, "setGeometry", lambda *_: None)
    arena.desktop.mover._patience.setInterval(10**6)
    film.places.clear()

    arena.desktop.surge()
    film.run(arena, 1000, step=200)
    arena.session.advance(5)

    assert (
        0 < sum(len(each) for view, each in film.places.items() if view.isWindow()) <= mover.BATCH
    )
    assert arena.session.game.state.tick == 5


def test_a_surge_never_slides_a_pane_over_the_main_window(fight, film):
    arena = fight(*["rat"] * 100)
    film.run(arena, 4000, step=2000)
    crowd = [view for view in arena.desktop.views.values() if view.readout.in_crowd]
    main = arena.desktop.arrangement.desk.main
    clear = [view for view in crowd if not view.home.intersects(main)]
    film.places.clear()

    arena.desktop.surge()
    film.run(arena, 2000, step=100)

    swaying = [place for view in clear for place in film.places[view]]
    assert swaying
    assert not any(place.intersects(main) for place in swaying)


def test_a_boss_that_is_lifted_as_it_looms_shrinks_to_its_own_size(fight, film):
    arena = fight(game=boss_game(shipped_content(), "hydra", seed=1))
    arena.wait_for_windows_of(arena.enemies)
    film.run(arena, 600, step=200)
    boss = arena.desktop.star
    assert boss.placed.width() > 2 * boss.home.width()

    arena.hold(boss.token, (3, 0))

    assert boss.placed.size() == boss.home.size()
