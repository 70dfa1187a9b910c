"""What each verb needs, and what it then runs."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from launcher import GAME, SetupError, needs, say, shortcut, system
from launcher.environment import Environment

ROOT = Path(__file__).resolve().parents[2]
WITHOUT_WINDOWS = {"simulate", "away", "check", "--version", "--help", "-h"}
# Work stealing keeps neighbouring tests in one process, where they share fixtures.
ON_EVERY_CORE = ["--numprocesses=auto", "--dist=worksteal"]
LINTERS = [
    ["-m", "ruff", "check"],
    ["-m", "ruff", "format", "--check"],
    ["-m", "mypy"],
    ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
]


class Task(NamedTuple):
    # Each command is the arguments of the environment's Python.
    commands: Sequence[Sequence[str]]
    extras: Sequence[str] = ()
    system_needs: Sequence[needs.Need] = ()
    # The game stays in the caller's folder, where the files it is given are.
    folder: Path | None = ROOT


def plan(arguments: list[str]) -> Task:
    match arguments:
        case ["test", *rest]:
            return Task([["-m", "pytest", *ON_EVERY_CORE, *rest]], ["dev"], needs.TESTING)
        case ["desktops", *names]:
            return on_desktops(names or list(needs.DESKTOPS))
        case ["lint"]:
            return Task(LINTERS, ["dev"])
        case ["bundle"]:
            return Task([["packaging/bundle.py"]], ["bundle"], needs.BUNDLING)
        case ["benchmark", *rest]:
            return benchmark(*rest)
        case ["balance", *rest]:
            return Task([["-P", "-m", "worldofpane.sim.balance", *rest]], folder=None)
        case ["screenshots", *rest]:
            return Task([["packaging/screenshots.py", *rest]], ["dev"], needs.TESTING)
        case ["goldens"]:
            return Task([["-m", "tests.sim.goldens"]])
        case ["lint" | "bundle" | "goldens" as verb, *_]:
            raise SetupError(f"{verb} takes no arguments.")
    libraries = () if WITHOUT_WINDOWS.intersection(arguments) else needs.PLAYING
    return Task([[*GAME, *arguments]], (), libraries, folder=None)


def on_desktops(names: list[str]) -> Task:
    if not set(names) <= needs.DESKTOPS.keys():
        raise SetupError(f"Name a desktop: {', '.join(needs.DESKTOPS)}.")
    tests = ["-m", "pytest", *ON_EVERY_CORE, "tests/desktop"]
    wanted = dict.fromkeys(need for name in names for need in needs.DESKTOPS[name])
    commands = [[*tests, f"--desktop={name}"] for name in names]
    return Task(commands, ["dev"], [*needs.TESTING, *wanted])


def benchmark(name: str = "", *rest: str) -> Task:
    if name not in benchmarks():
        raise SetupError(f"Name a benchmark: {', '.join(benchmarks())}.")
    return Task([["-m", f"tests.benchmarks.{name}", *rest]], ["dev"], needs.TESTING)


def benchmarks() -> list[str]:
    modules = (ROOT / "tests" / "benchmarks").glob("*.py")
    return sorted(path.stem for path in modules if b"__main__" in path.read_bytes())


def perform(task: Task, python: Path) -> int:
    commands = [[str(python), *command] for command in task.commands]
    if task.folder:
        os.chdir(task.folder)
        # Scripts borrow the desktop harness from tests/.
        os.environ["PYTHONPATH"] = str(task.folder)
    if len(commands) == 1 and os.name == "posix":
        # Become the program, so that a signal sent to this process reaches it.
        sys.stdout.flush()
        os.execv(python, commands[0])
    statuses = [subprocess.call(command) for command in commands]
    return next(filter(None, statuses), 0)


def main(arguments: list[str], usage: str) -> int:
    if arguments in (["-h"], ["--help"]):
        print(usage)
    try:
        task = plan(arguments)
        environment = Environment(ROOT)
        system.provide([*([] if environment.exists else [needs.VENV]), *task.system_needs])
        environment.prepare(task.extras)
        if task.system_needs == needs.PLAYING and not system.unmet(needs.PLAYING):
            shortcut.mark_ready(str(ROOT))
        return perform(task, environment.python)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
