"""The command line. Each command imports only what it needs: some have no Qt, and play is quick."""

import sys
from argparse import Namespace

from worldofpane.cli import output
from worldofpane.cli.arguments import parse
from worldofpane.storage.errors import FileProblem

INTERRUPTED = 130


def run(argv: list[str] | None) -> int:
    output.escape_what_cannot_be_encoded()
    try:
        return _dispatch(parse(argv))
    except FileProblem as problem:
        return output.fail(str(problem))
    except KeyboardInterrupt:
        return INTERRUPTED
    except SystemExit as stop:
        # argparse has printed the help, the version or a complaint.
        return output.say("") or int(stop.code or 0)


def _dispatch(arguments: Namespace) -> int:
    match arguments.command:
        case "simulate":
            from worldofpane.cli.simulate import simulate

            return output.report(simulate(arguments), as_json=arguments.json)
        case "away":
            from worldofpane.cli.away import away

            return output.report(away(arguments.file, arguments.hours), as_json=arguments.json)
        case "check":
            from worldofpane.cli.check import check

            facts = check(arguments.file, as_json=arguments.json)
            return output.report(facts, as_json=arguments.json)
        case "menu-entry":
            return _change_menu(arguments.action)
        case _:
            return _open_windows(arguments)


def _open_windows(arguments: Namespace) -> int:
    from worldofpane.ui import preflight

    if problem := preflight.problem():
        return output.fail(problem)
    preflight.choose_platform()
    preflight.name_the_program()

    from worldofpane.ui import application

    if arguments.command == "demo":
        foes = arguments.boss or arguments.enemies
        return application.demo(arguments.data_dir, foes, arguments.paused, output.warn)
    return application.play(arguments.data_dir, arguments.seed)


def _change_menu(action: str) -> int:
    from worldofpane.storage import menu_entry

    if sys.platform != "linux":
        return output.fail("menu-entry works only on Linux.")
    try:
        if action == "add":
            news = f"Added {menu_entry.add()}"
        else:
            news = "Removed the menu entry." if menu_entry.remove() else "There was no menu entry."
    except OSError as error:
        return output.fail(f"The menu could not be changed: {error.strerror} ({error.filename}).")
    return output.say(f"{news}\n")
