import re
import sys
import tomllib
from pathlib import Path

import pytest

from launcher import needs
from launcher.tasks import ROOT, Task, main, perform, plan
from tests.conftest import DESKTOPS


def test_unknown_arguments_go_to_the_game_in_the_callers_folder():
    task = plan(["demo", "--enemies", "5"])

    assert task.commands == [["-P", "-m", "worldofpane", "demo", "--enemies", "5"]]
    assert (task.extras, task.system_needs, task.folder) == ((), needs.PLAYING, None)


@pytest.mark.parametrize(
    "line",
    ["simulate --json", "away hero.json --hours 1", "check hero.json", "--version", "balance"],
)
def test_commands_without_windows_need_no_system_libraries(line):
    assert not plan(line.split()).system_needs


def test_an_unknown_benchmark_gets_the_list(capsys):
    assert main(["benchmark", "lunch"], usage="") == 2
    assert "launch" in capsys.readouterr().err


def test_the_desktop_tests_run_on_the_desktops_named_or_else_on_all():
    task = plan(["desktops", "kwin"])
    assert [command[-1] for command in task.commands] == ["--desktop=kwin"]
    assert "kwin-x11" in [need.package for need in task.system_needs]

    assert [command[-1].partition("=")[2] for command in plan(["desktops"]).commands] == DESKTOPS


def test_an_unknown_desktop_gets_the_list(capsys):
    assert main(["desktops", "kde"], usage="") == 2
    assert "kwin" in capsys.readouterr().err


def test_one_failing_linter_fails_the_task_and_the_rest_still_run(capfd):
    task = Task([["-c", "raise SystemExit(3)"], ["-c", "print('ran')"]], folder=None)

    assert perform(task, Path(sys.executable)) == 3
    assert capfd.readouterr().out.strip() == "ran"


def test_every_dependency_is_pinned_and_no_pin_has_an_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    wanted = {re.split("[<=>]", line)[0].lower() for group in groups for line in group}
    lines = (ROOT / "packaging" / "constraints.txt").read_text().lower().splitlines()
    pins = [line.replace("_", "-") for line in lines if not line.startswith("#")]

    assert all(re.fullmatch(r"[\w-]+==[\d.]+", pin) for pin in pins)
    assert wanted <= {pin.partition("==")[0] for pin in pins}
