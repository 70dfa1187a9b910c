"""Set up whatever is missing, then play World of Pane or work on it.

python3 packaging/run.py [ARGS]                 play; ARGS go to the game
python3 packaging/run.py test [PYTEST ARGS]     run the tests
python3 packaging/run.py desktops [NAMES]       run the desktop tests on each, or on all six
python3 packaging/run.py lint                   ruff, mypy and import-linter
python3 packaging/run.py bundle                 build dist/worldofpane and its archive
python3 packaging/run.py benchmark NAME [ARGS]  run tests/benchmarks/NAME.py
python3 packaging/run.py balance [ARGS]         report on bot runs
python3 packaging/run.py goldens                record the golden runs afresh
python3 packaging/run.py screenshots            retake the manual's pictures
"""

import os
import sys

# This file parses on any Python 3, so that an old one gets this message and no traceback.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("World of Pane needs Python 3.11 or newer, and this is " + sys.version.split()[0])

if __name__ == "__main__":
    from launcher import shortcut

    shortcut.take(os.path.realpath(f"{sys.path[0]}/.."), sys.argv[1:])

    from launcher.tasks import main

    sys.exit(main(sys.argv[1:], usage=__doc__))
