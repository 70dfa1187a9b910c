"""Reading a TOML file."""

import tomllib
from pathlib import Path
from typing import Any

from worldofpane.storage.errors import FileProblem


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise FileProblem(f"{path.name}: {error}") from error
