import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.storage.documents import FROZEN
from tests.stories import new_game
from worldofpane import __version__, main
from worldofpane.cli import arguments, output
from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.road.book import RoadMode
from worldofpane.sim import playthrough
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.resources import RESOURCES
from worldofpane.storage.saves import FORMAT

APP = Path(__file__).parents[1] / "app"
WORLD = RESOURCES / "worlds" / "garden_path.json"
SMALL_WORLD = {
    "name": "Zoë's",
    "width": 5,
    "height": 5,
    "path": {"x": 1, "y": 1, "path": ["RIGHT"] * 2 + ["DOWN"] * 2 + ["LEFT"] * 2 + ["UP"] * 2},
    "goal-condition": {"goal": "cycles", "quantity": 2},
}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in words else out

    return run


@pytest.fixture
def complaint(capsys):
    def complaint(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert (status, out) == (2, "")
        return err

    return complaint


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "hero.json"
    HeroLibrary(tmp_path, shipped_content()).export(new_game(name="勇者 🐌"), path)
    return path


@pytest.fixture
def launches(monkeypatch):
    from worldofpane.ui import application

    calls = []
    for name in ("play", "demo"):
        monkeypatch.setattr(application, name, lambda *args, n=name: calls.append((n, *args)) or 0)
    return calls


def in_a_process(*words, python=(), stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *python, "-m", "worldofpane", *map(str, words)],
        env=os.environ | {"PYTHONPATH": str(APP)} | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_version_names_the_game(run):
    assert run("--version") == f"worldofpane {__version__}\n"


def test_the_choices_offered_are_those_the_game_has():
    assert tuple(shipped_content().hero.callings) == arguments.CALLINGS
    assert arguments.BOTS == playthrough.BOTS
    assert tuple(RoadMode) == arguments.MODES
    assert arguments.MOST_ENEMIES == LARGEST_HORDE


def test_no_command_plays_and_demo_goes_to_battle(run, launches, tmp_path):
    run()
    run("--seed", 7, "--data-dir", tmp_path)
    run("demo")
    run("--data-dir", tmp_path, "demo", "--enemies", 1000, "--paused")

    assert launches == [
        ("play", None, None),
        ("play", tmp_path, 7),
        ("demo", None, 5, False, output.warn),
        ("demo", tmp_path, 1000, True, output.warn),
    ]


def test_simulate_reports_a_run_and_writes_nothing(run, home):
    facts = run("simulate", "--minutes", 1, "--json")

    assert facts.keys() >= {"battles", "falls", "level", "gold", "state_hash"}
    assert facts["game_seconds"] == 60
    assert facts["kills"] > 0
    assert facts["milestones"]["first_kill"] <= 60
    assert facts["milestones"]["ending"] is None
    assert not home.exists()


@pytest.mark.parametrize("calling", arguments.CALLINGS)
def test_simulate_plays_the_calling_asked_for(run, calling):
    facts = run("simulate", "--json", "--minutes", 1, "--calling", calling)
    assert facts["calling"] == calling


def test_a_saved_hero_cannot_be_given_a_calling(complaint, save):
    assert "--calling is for a new hero" in complaint(
        "simulate", "--hero", save, "--calling", "sweep"
    )


def test_the_seed_and_the_bot_decide_a_simulation(run):
    def outcome(*words):
        return run(*words, "--minutes", 1, "--json")["state_hash"]

    five = outcome("simulate", "--seed", 5)

    assert outcome("--seed", 5, "simulate") == five
    assert outcome("simulate", "--seed", 6) != five
    assert outcome("simulate", "--seed", 5, "--bot", "idle") != five


@pytest.mark.parametrize("flag_first", [True, False])
def test_a_kept_hero_checks_to_the_same_hash(run, tmp_path, home, flag_first):
    folder = tmp_path / "Mes données"
    flag, command = ["--data-dir", folder], ["simulate", "--minutes", 1, "--keep", "--json"]

    played = run(*flag, *command) if flag_first else run(*command, *flag)
    [save] = (folder / "heroes").iterdir()
    checked = run("check", save, "--json")

    assert (checked["kind"], checked["format"], played["save"]) == ("save", FORMAT, str(save))
    assert all(checked[key] == played[key] for key in ("state_hash", "level", "gold"))
    assert not home.exists()


@pytest.mark.parametrize(("minutes", "outcome"), [(0.05, "unfinished"), (10, "won")])
def test_simulate_plays_a_world_and_keeps_the_run(run, tmp_path, minutes, outcome):
    world = tmp_path / "small.json"
    world.write_text(json.dumps(SMALL_WORLD))
    flags = ["--world", world, "--mode", "survival", "--minutes", minutes, "--keep", "--json"]

    played = run("simulate", *flags)

    assert (played["outcome"], played["laps"] == 2) == (outcome, outcome == "won")
    run_growth = json.loads(Path(played["save"]).read_text())["state"]["road"]["run"]["growth"]
    assert (played["run_level"], played["run_gold"]) == (run_growth["level"], run_growth["gold"])
    assert '"mode":"survival"' in Path(played["save"]).read_text()
    assert run("check", played["save"], "--json")["state_hash"] == played["state_hash"]


@pytest.mark.slow
@pytest.mark.parametrize("moment", FROZEN)
def test_simulate_plays_on_from_a_released_save_and_leaves_it_alone(run, tmp_path, moment):
    old = Path(shutil.copy(FROZEN[moment], tmp_path))

    played = run("simulate", "--hero", old, "--minutes", 2, "--keep", "--json")

    before, after = (json.loads(Path(it).read_text())["state"] for it in (old, played["save"]))
    assert (played["game_seconds"], after["tick"] - before["tick"]) == (120, 1200)
    was, now = (dict(state["journal"]["tallies"]) for state in (before, after))
    for tally in ("battles", "kills", "falls"):
        assert played[tally] == now.get(tally, 0) - was.get(tally, 0)
    assert 0 <= played["milestones"]["first_kill"] <= 120
    assert played["milestones"]["ending"] is None
    assert old.read_bytes() == FROZEN[moment].read_bytes()
    assert [run("check", it, "--json")["format"] for it in (old, played["save"])] == [1, FORMAT]


def test_simulate_takes_a_saved_hero_onto_a_world_but_not_out_of_a_dungeon(run, complaint, save):
    words = ["simulate", "--world", WORLD, "--minutes", 2, "--json", "--hero"]

    assert run(*words, save)["laps"] > 0
    assert "cannot start a run. You are in a dungeon." in complaint(*words, FROZEN["mid_horde"])


def test_simulate_for_no_time_leaves_a_saved_hero_as_it_was(run):
    save = FROZEN["ring_road"]
    played = run("simulate", "--hero", save, "--minutes", 0, "--json")

    assert played["state_hash"] == run("check", save, "--json")["state_hash"]
    assert (played["kills"], set(played["milestones"].values())) == (0, {None})


def test_without_a_data_dir_a_kept_hero_goes_to_the_users_folder(run, home):
    run("simulate", "--minutes", 0, "--keep")
    assert len(list(home.glob("**/worldofpane/heroes/*.json"))) == 1


def test_plain_output_is_a_table(run, save):
    assert "Name        勇者 🐌\nLevel       1\n" in run("check", save)
    assert "  Ending       none\n" in run("simulate", "--minutes", 0.1)


def test_check_changes_nothing(run, save, tmp_path):
    before = save.read_bytes()

    run("check", save, "--data-dir", tmp_path / "data")

    assert list(tmp_path.iterdir()) == [save]
    assert save.read_bytes() == before


def test_check_refuses_an_oversized_world_before_parsing_it(complaint, tmp_path):
    path = tmp_path / "huge.json"
    path.write_text(json.dumps(SMALL_WORLD) + " " * 2**20 + "not JSON")

    assert "the limit is 1 MB" in complaint("check", path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_check_reads_a_save_larger_than_any_world(run, save, encoding):
    save.write_text(" " * 2**20 + save.read_text(), encoding)

    assert run("check", save, "--json")["kind"] == "save"


def test_check_describes_a_world_in_json_and_in_words(run, tmp_path):
    path = tmp_path / "small.json"
    path.write_text(json.dumps(SMALL_WORLD, ensure_ascii=False), "cp1252")

    facts = run("check", path, "--json")

    assert (facts["kind"], facts["name"], facts["road_tiles"]) == ("world", "Zoë's", 8)
    assert (facts["castle"], facts["goal"]) == ([1, 1], SMALL_WORLD["goal-condition"])
    assert "Goal\n  Walk 2 laps\n" in run("check", path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": 1,', "ends too early"),
        ("[1]", "neither a save"),
        ('{"state": {}}', 'no "format"'),
        ('{"format": 1}', "'saved_at' is missing"),
        ('{"format": 99}', "newer version"),
        ('{"width": 5, "height": 5}', '"path"'),
        ("[" * 5000, "nested over"),
    ],
    ids=lambda value: value[:20],
)
def test_check_names_what_is_wrong_with_a_file(complaint, tmp_path, text, cause):
    (tmp_path / "odd.json").write_text(text)

    message = complaint("check", tmp_path / "odd.json", "--json")

    assert message.startswith("worldofpane: odd.json: ")
    assert cause in message


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--seed", "many"], "expected a whole number, found 'many'"),
        (["--seed", 1, "demo"], "--seed does not apply to demo"),
        (["--data-dir", ""], "the path is empty"),
        (["--data-dir", Path(__file__) / "saves"], "test_cli.py is not a folder"),
        (["demo", "--enemies", 0], "expected 1 to 1,000"),
        (["demo", "--enemies", 1001], "expected 1 to 1,000"),
        (["simulate", "--bot", "clever"], "invalid choice: 'clever'"),
        (["simulate", "--minutes", -1], "expected a number from 0"),
        (["simulate", "--minutes", "nan"], "expected a number from 0"),
        (["simulate", "--minutes", "soon"], "expected a number from 0"),
        (["simulate", "--mode", "survival"], "needs --world"),
        (["simulate", "--world", "nowhere.json"], "nowhere.json: The file does not exist"),
        (["simulate", "--world", WORLD, "--mode", "easy"], "invalid choice: 'easy'"),
        (["simulate", "--hero", "nobody.json"], "nobody.json: The file does not exist"),
        (["simulate", "--hero", WORLD], "not a World of Pane save"),
        (["check"], "required: FILE"),
        (["check", "~nobody-at-all/a.json"], "does not exist"),
        (["check", APP], "a folder, not a file"),
    ],
)
def test_a_bad_argument_is_explained(complaint, words, cause):
    assert cause in complaint(*words)


@linux_only
def test_the_menu_entry_is_added_and_removed(run, home):
    entry = home / "applications" / "worldofpane.desktop"

    assert run("menu-entry", "add") == f"Added {entry}\n"
    assert entry.exists()
    assert "Removed" in run("menu-entry", "remove")
    assert "no menu entry" in run("menu-entry", "remove")


@linux_only
def test_a_menu_that_cannot_be_written_is_explained(complaint, home):
    home.touch()
    assert "could not be changed: Not a directory" in complaint("menu-entry", "add")


@pytest.mark.slow
@pytest.mark.parametrize(
    "words", [["--version"], ["check", WORLD], ["simulate", "--minutes", 0.1, "--keep"]]
)
def test_commands_without_windows_import_no_qt(words):
    process = in_a_process(*words, python=["-X", "importtime"])

    assert process.returncode == 0
    assert "worldofpane.cli" in process.stderr
    assert "PySide6" not in process.stderr


@linux_only
def test_with_no_display_the_game_says_so_before_importing_qt_or_the_rules():
    process = in_a_process(
        python=["-X", "importtime"], DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM=""
    )

    assert process.returncode == 2
    assert "no display" in process.stderr
    assert "PySide6" not in process.stderr
    assert "worldofpane.rules" not in process.stderr


def test_an_output_that_cannot_encode_a_name_escapes_it(save):
    plain = in_a_process("check", save, PYTHONIOENCODING="ascii")
    as_json = in_a_process("check", save, "--json", PYTHONIOENCODING="ascii")

    assert (plain.returncode, plain.stderr) == (0, "")
    assert r"\u52c7\u8005" in plain.stdout
    assert json.loads(as_json.stdout)["name"] == "勇者 🐌"


@pytest.mark.parametrize("words", [["--help"], ["check", WORLD]])
def test_a_closed_pipe_ends_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)

    process = in_a_process(*words, stdout=writer, PYTHONUNBUFFERED="")
    os.close(writer)

    assert (process.returncode, process.stderr) == (141, "")


@linux_only
def test_output_to_a_full_disk_is_explained():
    with Path("/dev/full").open("w") as full:
        process = in_a_process("check", WORLD, stdout=full)

    assert process.returncode == 2
    assert "could not be written: No space left" in process.stderr
    assert process.stderr.count("\n") == 1


@pytest.mark.parametrize("count", ["0", "-1", "1.5", "many", "1001"])
def test_a_bad_count_of_endings_is_refused_by_name(complaint, count):
    message = complaint("simulate", "--endings", count)
    assert "--endings: expected" in message
    assert count in message


def test_endings_do_not_apply_to_the_road(complaint):
    assert "--world" in complaint("simulate", "--endings", 2, "--world", "road.json")


def test_a_run_cut_short_has_no_endings(run):
    facts = run("simulate", "--endings", 3, "--minutes", 1, "--json")
    assert (facts["game_seconds"], facts["endings"]) == (60, [])


@pytest.mark.slow
def test_an_older_hero_past_the_ending_reglazes_and_reaches_another(run):
    hero = APP.parent / "tests" / "storage" / "format_1" / "after_the_ending.json"
    facts = run("simulate", "--hero", hero, "--endings", 1, "--keep", "--json")
    assert facts["endings"] == [facts["game_seconds"]]
    assert run("check", facts["save"], "--json")["state_hash"] == facts["state_hash"]
