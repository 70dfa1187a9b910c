"""The commands and their flags. The choices are spelled out so that parsing imports no rules."""

import math
import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from worldofpane.version import __version__

BOTS = ("attentive", "clicker", "idle")
CALLINGS = ("glazier", "sweep", "scholar", "duchess")
MODES = ("normal", "berserker", "survival", "confusion")
MOST_ENEMIES = 1000
MOST_ENDINGS = 1000
MINUTES_AN_ENDING = 480
MOST_MINUTES = 1_000_000
MOST_HOURS = 1_000_000


def parse(argv: list[str] | None) -> Namespace:
    parser = _parser()
    arguments = parser.parse_args(argv, Namespace(data_dir=None, seed=None))
    if arguments.seed is not None and arguments.command not in (None, "simulate"):
        parser.error(f"--seed does not apply to {arguments.command}")
    if arguments.command == "simulate" and arguments.mode and not arguments.world:
        parser.error("--mode applies to the Ring Road, so it needs --world FILE")
    if arguments.command == "simulate" and arguments.endings and arguments.world:
        parser.error("--endings applies to the campaign, so it cannot go with --world")
    if arguments.command == "simulate" and arguments.minutes is None:
        arguments.minutes = MINUTES_AN_ENDING * (arguments.endings or 1)
    if arguments.command == "simulate" and arguments.calling and arguments.hero:
        parser.error("--calling is for a new hero, and the one in --hero has a calling already")
    return arguments


def _parser() -> ArgumentParser:
    # With SUPPRESS, a flag given before the command is not reset by the command's own default.
    folder = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    folder.add_argument(
        "--data-dir", type=_folder, metavar="DIR", help="keep saves, settings and the log here"
    )
    seed = ArgumentParser(add_help=False, argument_default=SUPPRESS)
    seed.add_argument("--seed", type=_whole, metavar="N", help="seed the dice of a new hero")
    json = ArgumentParser(add_help=False)
    json.add_argument("--json", action="store_true", help="print JSON")

    parser = ArgumentParser(
        prog="worldofpane",
        description="A dungeon RPG in which every monster is a real window. "
        "With no command, it starts the game.",
        parents=[folder, seed],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"worldofpane {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, summary: str, *shared: ArgumentParser) -> ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, parents=[folder, *shared], allow_abbrev=False
        )

    demo = command("demo", "go straight into a battle with a throwaway hero")
    foes = demo.add_mutually_exclusive_group()
    foes.add_argument(
        "--enemies", type=_enemies, default="5", metavar="N", help="1 to 1,000 windows (default: 5)"
    )
    foes.add_argument("--boss", type=_boss, metavar="ID", help="meet this boss, such as hydra")
    demo.add_argument("--paused", action="store_true", help="hold the fight")

    simulate = command("simulate", "let a bot play, with no windows", seed, json)
    simulate.add_argument("--bot", choices=BOTS, default=BOTS[0], help="(default: %(default)s)")
    simulate.add_argument(
        "--minutes", type=_minutes, metavar="M", help="most game time (default: 480 an ending)"
    )
    simulate.add_argument(
        "--endings", type=_endings, metavar="N", help="reglaze until the Nth ending"
    )
    simulate.add_argument("--calling", choices=CALLINGS, help="(default: by the seed)")
    simulate.add_argument("--world", type=_path, metavar="FILE", help="play this Ring Road world")
    simulate.add_argument("--mode", choices=MODES, help="with --world (default: normal)")
    simulate.add_argument("--hero", type=_path, metavar="FILE", help="play on from this save")
    simulate.add_argument("--keep", action="store_true", help="save the hero to the data folder")

    away = command("away", "say what a saved hero would do in so many hours away", json)
    away.add_argument("file", type=_path, metavar="FILE")
    away.add_argument("--hours", type=_hours, required=True, metavar="H", help="24 count at most")

    check = command("check", "say what a save or a world file holds, or what is wrong", json)
    check.add_argument("file", type=_path, metavar="FILE")

    menu = command("menu-entry", "add the game to the Linux application menu, or remove it")
    menu.add_argument("action", choices=("add", "remove"))
    return parser


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"expected a whole number, found {text!r}") from None


def _enemies(text: str) -> int:
    if not 1 <= (count := _whole(text)) <= MOST_ENEMIES:
        raise ArgumentTypeError(f"expected 1 to {MOST_ENEMIES:,}, found {text}")
    return count


def _endings(text: str) -> int:
    if not 1 <= (count := _whole(text)) <= MOST_ENDINGS:
        raise ArgumentTypeError(f"expected 1 to {MOST_ENDINGS:,}, found {text}")
    return count


def _boss(text: str) -> str:
    from worldofpane.storage.content import shipped_content

    if text not in (bosses := shipped_content().campaign.homes_of_bosses):
        raise ArgumentTypeError(f"expected one of {', '.join(bosses)}, found {text!r}")
    return text


def _minutes(text: str) -> float:
    return _number(text, MOST_MINUTES)


def _hours(text: str) -> float:
    return _number(text, MOST_HOURS)


def _number(text: str, most: int) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise ArgumentTypeError(f"expected a number from 0 to {most:,}, found {text!r}")
    return number


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    # No shell expands the ~ in --data-dir=~/games. An unknown ~name is an ordinary file name.
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


def _folder(text: str) -> Path:
    folder = _path(text).absolute()
    for place in (folder, *folder.parents):
        if os.path.lexists(place) and not os.path.isdir(place):  # noqa: PTH112 (never raises)
            raise ArgumentTypeError(f"{place} is not a folder")
    return folder
