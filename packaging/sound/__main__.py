"""Write every tune and effect as WAV: python packaging/sound [--into FOLDER]."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # `-m packaging.sound` cannot work: that name belongs to the library that pip uses.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from sound.export import main

    main()
