"""The checkout's own virtual environment, kept in step with the pinned versions."""

import os
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path

from launcher import INTERPRETER, SetupError, say, shortcut


class Environment:
    """Each finished step leaves a receipt, so an interrupted set-up is simply done again."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folder = root / ".venv"
        self._pins = root / "packaging" / "constraints.txt"
        self.python = self._folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    @property
    def exists(self) -> bool:
        return self.python.exists() and self._read_receipt("python") == INTERPRETER

    def prepare(self, extras: Sequence[str]) -> None:
        """Install what the game needs, and these extras of pyproject.toml."""
        if not self.exists:
            self._create()
        project = tomllib.loads((self._root / "pyproject.toml").read_text("utf-8"))["project"]
        groups = {"game": project["dependencies"]}
        groups |= {extra: project["optional-dependencies"][extra] for extra in extras}
        pins = self._pins.read_text("utf-8")
        receipts = {name: f"{group}\n{pins}" for name, group in groups.items()}
        if all(self._read_receipt(name) == text for name, text in receipts.items()):
            return
        (self._folder / shortcut.RECEIPT).unlink(missing_ok=True)
        self._install([requirement for group in groups.values() for requirement in group])
        self._link_source()
        for name, text in receipts.items():
            self._receipt(name).write_text(text, "utf-8")

    def _create(self) -> None:
        say(f"Making a Python environment in {self._folder}")
        # Only an environment made here is ever emptied.
        clear = ["--clear"] if self._read_receipt("python") else []
        self._run(
            [sys.executable, "-m", "venv", *clear, self._folder],
            f"Could not make {self._folder}: the reason is above.",
        )
        self._receipt("python").write_text(INTERPRETER, "utf-8")

    def _install(self, requirements: list[str]) -> None:
        say("Installing Python packages. This is needed once, and may take a few minutes.")
        pip = [str(self.python), "-m", "pip", "install", "--disable-pip-version-check"]
        self._run(
            [*pip, "--constraint", self._pins, *requirements],
            "Could not install the Python packages: the reason is above. "
            "Check the network and the free disk space, then run this again.",
        )

    def _link_source(self) -> None:
        """The game runs from app/ itself, so an edit or a pull needs no new install."""
        packages = sysconfig.get_path("purelib", "venv", {"base": str(self._folder)})
        link = os.path.relpath(self._root / "app", packages)
        Path(packages, "worldofpane.pth").write_text(f"{link}\n", "utf-8")

    def _run(self, command: Sequence[str | Path], failure: str) -> None:
        if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            raise SetupError(failure)

    def _receipt(self, name: str) -> Path:
        return self._folder / f"{name}.receipt"

    def _read_receipt(self, name: str) -> str | None:
        receipt = self._receipt(name)
        return receipt.read_text("utf-8") if receipt.exists() else None
