"""Gather the notices of the code by third parties that is inside the bundled parts of Qt.

python packaging/qt_notices.py SOURCE...

Each SOURCE is an unpacked source archive: qtbase, qtmultimedia, qtsvg and pyside-setup. Qt's wheels
hold no such notices, so the result is kept in packaging/licenses. Run this when Qt's pin changes.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RESULT = Path(__file__).resolve().parent / "licenses" / "Qt-third-party.txt"
BUNDLED_MODULES = {
    *("qtcore", "qtdbus", "qtgui", "qtmultimedia", "qtnetwork", "qtopengl", "qtsvg"),
    *("qtwaylandcompositor", "qtwaylandclient", "qtwidgets", "qtforpython"),
}
# Only for other systems, or for a plugin that the bundle drops.
UNUSED_FOLDERS = {"android", "gradle", "wasm", "ffmpeg", "examples", "tests"}
RULE = "=" * 79


def listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def attributions(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path in sorted(source.rglob("qt_attribution.json")):
        if UNUSED_FOLDERS.isdisjoint(path.relative_to(source).parts):
            read = json.loads(path.read_text("utf-8"), strict=False)
            for each in read if isinstance(read, list) else [read]:
                if each["QDocModule"].lower() in BUNDLED_MODULES:
                    yield path.parent, each


def licence_texts(source: Path, folder: Path, entry: dict[str, Any]) -> list[str]:
    named = listed(entry.get("LicenseFiles") or entry.get("LicenseFile") or [])
    ids = entry.get("LicenseId", "").replace("(", " ").replace(")", " ").split()
    standard = [source / "LICENSES" / f"{each}.txt" for each in ids]
    paths = [folder / name for name in named] or [path for path in standard if path.exists()]
    return [path.read_text("utf-8").strip() for path in paths]


def main(sources: list[Path]) -> None:
    parts = [f"Code by third parties in Qt, as given in:\n{', '.join(s.name for s in sources)}"]
    first_users: dict[str, str] = {}
    for source in sources:
        for folder, entry in attributions(source):
            name, holders = entry["Name"], listed(entry.get("Copyright", []))
            if "CopyrightFile" in entry:
                holders = [(folder / entry["CopyrightFile"]).read_text("utf-8").strip()]
            parts.append("\n".join((RULE, name, entry["License"], "", *holders)))
            for text in licence_texts(source, folder, entry):
                first_user = first_users.setdefault(text, name)
                parts.append(text if first_user == name else f"The text is under {first_user}.")
    RESULT.write_text("\n\n".join(parts) + "\n", "utf-8")


if __name__ == "__main__":
    main([Path(each).resolve() for each in sys.argv[1:]])
