"""Build the one-folder bundle at dist/worldofpane, and an archive of it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from worldofpane import __version__

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
MOST_MEGABYTES = 200


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def archive() -> Path:
    name = f"worldofpane-{__version__}-{platform.system()}-{platform.machine()}".lower()
    content = "World of Pane.app" if platform.system() == "Darwin" else "worldofpane"
    # A zip would lose the symbolic links between the libraries.
    kind = "zip" if platform.system() == "Windows" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, content))


def main() -> None:
    spec = ROOT / "packaging" / "worldofpane.spec"
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean"]
    if subprocess.call([*pyinstaller, "--log-level=WARN", str(spec)], cwd=ROOT):
        raise SystemExit("PyInstaller failed: the reason is above.")
    folder = DIST / "worldofpane"
    size = megabytes(folder)
    if size > MOST_MEGABYTES:
        raise SystemExit(f"{folder} is {size:.0f} MB, and the limit is {MOST_MEGABYTES} MB.")
    packed = archive()
    print(f"{folder}: {size:.0f} MB\n{packed}: {packed.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
