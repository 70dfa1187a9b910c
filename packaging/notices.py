"""The notices and licence texts that must travel with the bundle."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution, version
from pathlib import Path

TEXTS = Path(__file__).resolve().parent / "licenses"
PYTHON_PACKAGES = ("attrs", "cattrs", "typing_extensions")
# Windows has no packages to ask, so each library is either in NOTICE.txt or has its text here.
IN_THE_NOTICE = re.compile(r"python3|vcruntime|msvcp|ucrtbase|api-ms-win-", re.IGNORECASE)
WINDOWS_TEXTS = {"ffi": "libffi", "zlib": "zlib"}


def write_notices(folder: Path, libraries: list[Path]) -> None:
    """Fill `folder`, given the shared libraries that the bundle carries."""
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("windows"))
    notice = folder / "NOTICE.txt"
    versions = {"qt": version("PySide6_Essentials"), "python": platform.python_version()}
    notice.write_text(notice.read_text("utf-8").format(**versions), "utf-8")
    for name, text in [
        *python_licences(),
        *debian_licences(libraries),
        *windows_licences(libraries),
    ]:
        shutil.copyfile(text, folder / f"{name}.txt")


def python_licences() -> Iterator[tuple[str, Path]]:
    # Beside the library on Linux and macOS, at the top on Windows, and renamed by conda.
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    places = [home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")]
    if not (found := [place for place in places if place.exists()]):
        raise SystemExit(f"Python's licence is in none of: {', '.join(map(str, places))}")
    yield "Python", found[0]
    for name in PYTHON_PACKAGES:
        [text] = [file for file in distribution(name).files or [] if file.name == "LICENSE"]
        yield name, Path(text.locate())


def windows_licences(libraries: list[Path]) -> Iterator[tuple[str, Path]]:
    for path in libraries:
        is_qts = not {"PySide6", "shiboken6"}.isdisjoint(path.parts)
        if path.suffix.lower() != ".dll" or is_qts or IN_THE_NOTICE.match(path.name):
            continue
        names = [name for part, name in WINDOWS_TEXTS.items() if part in path.name.lower()]
        if not names:
            raise SystemExit(f"The bundle would carry {path.name} without its licence.")
        yield names[0], TEXTS / "windows" / f"{names[0]}.txt"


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
