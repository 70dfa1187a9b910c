import json
from collections import Counter

import pytest

from tests.rules.road.trips import ring
from worldofpane.rules.game import Game
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.journal import Tally
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.routes import Generated, Shipped
from worldofpane.sim.balance import road as road_balance
from worldofpane.sim.balance.road import Logbook, Trial
from worldofpane.sim.habits import Habits
from worldofpane.sim.playthrough import play_road
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import SaveFormat, state_hash

CONTENT = shipped_content()
GARDEN = Shipped("garden_path")


@pytest.mark.parametrize("bot", ["attentive", "idle"])
def test_a_bot_wins_the_first_world_and_says_when_things_happened(bot):
    result = play_road(CONTENT, GARDEN, "normal", bot, seed=1, minutes=30)
    summary = result.summary()

    assert (summary["outcome"], summary["laps"]) == ("won", result.game.road.world.goal.quantity)
    assert 0 < summary["milestones"]["first_kill"] < summary["milestones"]["first_pick"]
    assert result.game.hero.accessories == ["snail_shell"]


def test_a_run_without_a_goal_is_unfinished_when_time_is_up():
    result = play_road(CONTENT, ring(), "survival", "attentive", seed=1, minutes=2)

    assert (result.outcome, result.seconds) == ("unfinished", 120)
    assert result.summary()["laps"] > 0


def test_the_same_seed_plays_the_same_run():
    runs = [play_road(CONTENT, Generated(3), "confusion", "attentive", s, 3) for s in (1, 1, 2)]
    first, again, other = (state_hash(run.game.state) for run in runs)

    assert first == again != other


def test_a_bot_gives_at_most_one_command_a_second_and_none_is_refused(monkeypatch):
    ticks, apply = [], Game.apply

    def watched(game, command):
        assert game.refusal(command) is None
        ticks.append(game.state.tick)
        return apply(game, command)

    monkeypatch.setattr(Game, "apply", watched)
    play_road(CONTENT, Shipped("boom_and_bust"), "confusion", "attentive", seed=2, minutes=60)
    after_starting = ticks[1:]

    assert len({tick // 10 for tick in after_starting}) == len(after_starting) > 100


def test_a_bot_that_builds_nothing_falls_on_the_boss_world_and_its_save_loads():
    world = Shipped("boom_and_bust")
    result = play_road(
        CONTENT, world, "normal", "attentive", 1, 120, Habits(builds_on_the_road=False)
    )
    saves = SaveFormat(CONTENT)
    loaded = saves.decode(json.loads(saves.encode(result.game.state, 0)), "save").game

    assert result.outcome == "fell"
    assert result.game.state.journal[Tally.BUILDINGS] == 0
    assert loaded.road.run.ending == result.game.road.run.ending


@pytest.mark.parametrize("stat", Attribute)
def test_three_laps_of_a_road_lined_with_pits_are_safe_for_a_one_stat_hero(stat):
    pits = [("zombie_pit", (x, 1)) for x in range(3, 14)]
    world = ring(buildings=pits, goal=Goal(GoalKind.CYCLES, 3))

    assert (
        play_road(CONTENT, world, "normal", "idle", 1, 60, Habits(only_stat=stat)).outcome == "won"
    )


def test_an_unknown_shipped_world_is_refused():
    with pytest.raises(ValueError, match="NO_SUCH_WORLD"):
        play_road(CONTENT, Shipped("narnia"), "normal", "idle", 1, 1)


def test_a_logbook_tells_a_run_that_built_from_one_that_did_not():
    built, bare = (road_balance.play(Trial("garden_path", builds=it), 1) for it in (True, False))

    assert built.won
    assert 5 < built.minutes < 15
    assert 0 < built.played_late < built.played.total() < built.cards_dealt
    assert built.group_battles > 5 > bare.group_battles
    assert bare.played.total() == bare.cards_cashed == bare.hordes == 0


def test_the_bot_makes_combinations_and_dens():
    board = play_road(CONTENT, GARDEN, "normal", "attentive", seed=1, minutes=7).game.road.board

    assert len(board.counts.keys() & CONTENT.road.rules.combinations) >= 2
    assert max(map(len, board.dens)) >= 2


def test_the_report_fails_a_road_where_building_is_pointless_and_soon_over(monkeypatch):
    def shallow(trial, seed):
        minutes = CONTENT.road.rules.worlds[trial.world].minutes
        cards = {"cards_dealt": 100, "cards_cashed": 15, "played": Counter({5: 81, 30: 19})}
        fights = {"battles": 100, "group_battles": 29, "laps_at_the_bust": 43}
        return Logbook(won=True, minutes=minutes, laps=45, **cards, **fights)

    monkeypatch.setattr(road_balance, "play", shallow)
    lines = map(str, road_balance.findings(range(1, 3)))
    failed = [line.removeprefix("FAILS  ") for line in lines if line.startswith("FAILS")]

    assert not any(line.startswith("Garden Path") for line in failed)
    assert [line.partition(", ")[2] for line in failed if line.startswith("Boom")] == [
        "wins: 100% (target: 30 to 70%)",
        "lead over building nothing: 0 points (target: at least 30 points)",
        "cards cashed at a limit: 15% (target: under 15%)",
        "battles with three or more enemies: 29% (target: at least 30%)",
        "cards played in the last third of a win: 19% (target: at least 20%)",
        "fewest laps left after Elan: 2 (target: at least 3)",
        "wins building nothing: 100% (target: at most 15%)",
    ]
