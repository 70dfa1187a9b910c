"""The bundle's entry point."""

import sys

from worldofpane import main

if __name__ == "__main__":
    # The game starts its sound process as it would with Python, and here the game is its Python.
    if sys.argv[1:] == ["-m", "worldofpane.ui.sound"]:
        from worldofpane.ui.sound.__main__ import main as play_sound

        raise SystemExit(play_sound())
    raise SystemExit(main())
