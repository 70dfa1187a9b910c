"""Choosing a file: a hero to import or export, or a world to play."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from PySide6.QtCore import QChildEvent, QDir, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from worldofpane.ui.theme import QUIET


class FileDialog(QFileDialog):
    def __init__(self, title: str, holds: str, on_chosen: Callable[[Path], None]) -> None:
        super().__init__(None, title, QDir.homePath(), f"{holds} (*.json);;All files (*)")
        self._on_chosen = on_chosen
        # Where the desktop has no dialog of its own, Qt's draws its arrows in black.
        self.setStyleSheet(f"QToolButton {{ background: {QUIET.name()} }}")
        self.accepted.connect(self._pass_on)

    @classmethod
    def to_open(cls, on_chosen: Callable[[Path], None]) -> Self:
        dialog = cls("Import a hero", "Heroes", on_chosen)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return dialog

    @classmethod
    def to_save(cls, name: str, on_chosen: Callable[[Path], None]) -> Self:
        dialog = cls("Export this hero", "Heroes", on_chosen)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(name)
        return dialog

    @classmethod
    def for_world(cls, on_chosen: Callable[[Path], None]) -> Self:
        dialog = cls("Open a world file", "Worlds", on_chosen)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        return dialog

    def childEvent(self, event: QChildEvent) -> None:
        # Qt's own "Replace it?" would block every window, the disclaimer included.
        if event.polished() and isinstance(box := event.child(), QMessageBox):
            box.setWindowModality(Qt.WindowModality.WindowModal)
            box.setTextFormat(Qt.TextFormat.PlainText)
        super().childEvent(event)

    def _pass_on(self) -> None:
        self._on_chosen(Path(self.selectedFiles()[0]))
