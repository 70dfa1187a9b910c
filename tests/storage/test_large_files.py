"""Junk is refused in little memory, while the largest real saves open however they are spelled."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.documents import SAVES, document_of
from tests.stories import new_game
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.routes import OwnFile
from worldofpane.rules.road.world import LONGEST_SIDE
from worldofpane.storage.json_file import parse_json
from worldofpane.storage.saves import fields, state_hash
from worldofpane.storage.saves.format import LIMITS
from worldofpane.storage.worlds import world_from_json
from worldofpane.storage.worlds.reader import MAX_BYTES as WORLD_BYTES

CHECK_IN_500_MB = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500_000_000,) * 2)
sys.path.insert(0, sys.argv.pop(1))
from worldofpane import main
sys.exit(main())
"""
FULL = LIMITS.size - 100
JUNK = {
    "limit is 1,000,000 values": lambda: "[" + "[]," * (FULL // 3) + "[]]",
    "state: expected a table": lambda: "[" + '{"a":[]},' * (LIMITS.values // 3 - 9) + "0]",
    "state: expected a table of": lambda: "[" + ('"🐌' + "\x7f" * 10**6 + '",') * 32 + "0]",
    "a text of over": lambda: '"🐌' + "a" * FULL + '"',
    f"line {FULL + 1},": lambda: "\n" * FULL + "🐌",
    "nested over 150": lambda: " " * 2**20 + "[" * 100_000,
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
@pytest.mark.parametrize("cause", JUNK)
def test_junk_of_any_shape_is_explained_within_500_mb(tmp_path, cause):
    junk = tmp_path / "junk.json"
    junk.write_text(f'{{"format":1,"saved_at":1,"tuning":"x","state":{JUNK[cause]()}}}', "utf-8")
    source = Path(__file__).parents[2] / "app"

    command = [sys.executable, "-c", CHECK_IN_500_MB, source, "check", junk]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")

    assert result.returncode == 2, result.stderr
    assert cause in result.stderr


@pytest.fixture(scope="module")
def vast_game():
    across = LONGEST_SIDE - 2
    bends = "".join("D" + "LR"[row % 2] * across for row in range(LONGEST_SIDE - 1))
    steps = f"R{'R' * across}{bends}L{'U' * (LONGEST_SIDE - 1)}"
    source = {
        "width": LONGEST_SIDE,
        "height": LONGEST_SIDE,
        "path": {"x": 0, "y": 0, "path": list(steps)},
        "goal-condition": {"OR": [{"gold": 1}] * 52_000},
    }
    game = new_game()
    world = world_from_json(source, "Vast", game.content.road.rules.buildings).world
    game.apply(StartRun(OwnFile(world)))
    return game


@pytest.mark.slow
def test_a_save_of_three_megabytes_opens_when_indented_in_utf_32(vast_game, tmp_path):
    document = document_of(vast_game)
    (tmp_path / "hero.json").write_text(json.dumps(document, indent=1), "utf-32", newline="\r\n")

    assert len(json.dumps(document, separators=(",", ":"))) > 2_900_000
    assert state_hash(SAVES.read(tmp_path / "hero.json").game.state) == state_hash(vast_game.state)


def test_a_save_has_room_for_as_many_subgoals_as_a_world_file_can_hold(vast_game):
    state = json.loads(fields.to_json(vast_game.state))
    goal = state["road"]["run"]["world"]["goal"]
    goal["subgoals"] = goal["subgoals"][:1] * (WORLD_BYTES // len('"boss",'))

    assert parse_json(json.dumps(state), LIMITS, "hero.json") == state
