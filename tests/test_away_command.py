"""`worldofpane away`."""

import json
from pathlib import Path

import pytest

from tests.storage.documents import FROZEN
from tests.stories import new_game
from worldofpane import main
from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.orders import SENSIBLE
from worldofpane.rules.modes import TimeAway
from worldofpane.storage.library import HeroLibrary

WORLD = Path(__file__).parents[1] / "resources" / "worlds" / "garden_path.json"


@pytest.fixture
def away(capsys):
    def away(path, hours):
        assert main(["away", str(path), "--hours", str(hours), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return away


@pytest.mark.parametrize("moment", ["on_the_map", "at_rest", "mid_horde", "boss_battle"])
def test_it_says_what_an_old_save_would_do_and_leaves_the_file_alone(away, moment):
    before = FROZEN[moment].read_bytes()
    facts = away(FROZEN[moment], 0.5)
    assert facts["game_seconds"] == 450
    assert facts["battles"] > 0
    assert facts["after"]["gold"] >= facts["before"]["gold"]
    assert facts["before"]["level"] == json.loads(before)["state"]["hero"]["growth"]["level"]
    assert FROZEN[moment].read_bytes() == before


def test_it_says_what_the_game_then_does(away, tmp_path):
    game = new_game()
    game.apply(GiveOrders(SENSIBLE))
    library = HeroLibrary(tmp_path, game.content)
    library.save(hero_id := library.new_id(), game)
    foretold = away(library.path(hero_id), 1)["after"]

    game.apply(TimeAway(3600, plays_on=True))
    while game.state.away:
        game.step()

    assert (foretold["level"], foretold["gold"]) == (game.hero.growth.level, game.hero.growth.gold)


@pytest.mark.parametrize(("moment", "hours"), [("ring_road", 8), ("mid_horde", 0)])
def test_nothing_happens_on_the_road_or_in_no_time(away, moment, hours):
    facts = away(FROZEN[moment], hours)
    assert (facts["game_seconds"], facts["battles"], facts["falls"]) == (0, 0, 0)
    assert facts["after"] == facts["before"]
    assert ("note" in facts) == (moment == "ring_road")


@pytest.mark.parametrize("hours", ["-1", "-0.5", "nan", "inf", "soon", ""])
def test_hours_that_are_negative_or_no_number_are_refused_by_name(capsys, hours):
    assert main(["away", str(FROZEN["on_the_map"]), "--hours", hours]) == 2
    assert f"--hours: expected a number from 0 to 1,000,000, found {hours!r}" in (
        capsys.readouterr().err
    )


def test_a_file_that_is_no_save_is_refused_by_name(capsys, tmp_path):
    (path := tmp_path / "notes.json").write_text("{}")
    assert main(["away", str(path), "--hours", "1"]) == 2
    assert "notes.json: This is not a World of Pane save" in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--world", str(WORLD)]])
def test_a_bot_plays_on_from_the_end_of_a_catch_up_that_was_cut_short(capsys, tmp_path, flags):
    game = new_game()
    game.hero.growth.gold = 5000
    game.apply(GiveOrders(SENSIBLE))
    game.apply(TimeAway(60, plays_on=True))
    library = HeroLibrary(tmp_path, game.content)
    library.save(hero_id := library.new_id(), game)
    hero = str(library.path(hero_id))

    assert main(["simulate", "--hero", hero, "--minutes", "0", "--json", *flags]) == 0

    assert json.loads(capsys.readouterr().out)["gold"] >= 5000
