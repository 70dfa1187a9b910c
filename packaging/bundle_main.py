"""The bundle's entry point."""

import multiprocessing

from worldofpane import main

if __name__ == "__main__":
    # A spawned worker is this same executable: it must do its work, and not start another game.
    multiprocessing.freeze_support()
    raise SystemExit(main())
