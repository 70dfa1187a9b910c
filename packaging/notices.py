"""The notices and licence texts that must travel with the bundle."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution, version
from pathlib import Path

TEXTS = Path(__file__).resolve().parent / "licenses"
PYTHON_PACKAGES = ("attrs", "cattrs", "typing_extensions")


def write_notices(folder: Path, libraries: list[Path]) -> None:
    """Fill `folder`, given the shared libraries that the bundle carries."""
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True)
    notice = folder / "NOTICE.txt"
    versions = {"qt": version("PySide6_Essentials"), "python": platform.python_version()}
    notice.write_text(notice.read_text("utf-8").format(**versions), "utf-8")
    for name, text in [*python_licences(), *debian_licences(libraries)]:
        shutil.copyfile(text, folder / f"{name}.txt")


def python_licences() -> Iterator[tuple[str, Path]]:
    home = sys.base_prefix if platform.system() == "Windows" else sysconfig.get_path("stdlib")
    yield "Python", Path(home, "LICENSE.txt")
    for name in PYTHON_PACKAGES:
        [text] = [file for file in distribution(name).files or [] if file.name == "LICENSE"]
        yield name, Path(text.locate())


def debian_licences(libraries: list[Path]) -> Iterator[tuple[str, Path]]:
    borrowed = [path for path in libraries if str(path).startswith(("/lib", "/usr/lib"))]
    if not borrowed:
        return
    if not shutil.which("dpkg-query"):
        names = ", ".join(path.name for path in borrowed)
        print(f"Before sharing this bundle, add the licences of: {names}", file=sys.stderr)
        return
    search = ["dpkg-query", "--search", *(f"*/{path.name}" for path in borrowed)]
    for line in subprocess.run(search, capture_output=True, text=True).stdout.splitlines():
        package = line.partition(":")[0]
        text = Path("/usr/share/doc", package, "copyright")
        if text.exists():
            yield package, text
        else:
            print(f"Before sharing this bundle, add the licence of {package}", file=sys.stderr)
