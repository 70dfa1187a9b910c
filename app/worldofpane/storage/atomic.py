"""Write a file so that a crash or a full disk leaves the old one or the new one, whole."""

import errno
import glob
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

# On Windows a file cannot be renamed or replaced while a scanner or a sync tool has it open.
_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)
# ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
_HELD_OPEN = (5, 32, 33)


def write_atomically(path: Path, data: bytes, *, check: Callable[[], None] = lambda: None) -> None:
    """Raises OSError, with the old file as it was.

    `check` is called at the last moment before the old file goes, and may raise to keep it.
    """
    # Follow a link, as any other way of writing would, so that the rename does not replace it.
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "That is not an ordinary file")
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")

    def write_draft() -> None:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def put_in_place() -> None:
        check()
        draft.replace(path)

    try:
        write_draft()
        try:
            _patiently(put_in_place)
        except FileNotFoundError:
            # Another copy of the game took the draft for a killed writer's, and swept it up.
            write_draft()
            _patiently(put_in_place)
    finally:
        remove_drafts(path.parent, glob.escape(path.name))
    _sync_folder(path.parent)


def move(source: Path, target: Path) -> None:
    """Raises OSError, and never replaces a file that is already at `target`."""

    def rename() -> None:
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
        source.rename(target)

    _patiently(rename)


def remove_drafts(folder: Path, of: str = "*") -> None:
    """Those that failed or killed writers left, of the files whose names match this pattern."""
    with suppress(OSError):
        for draft in folder.glob(f".{of}.[0-9]*.draft"):
            with suppress(OSError):
                draft.unlink()


def _patiently(rename: Callable[[], None]) -> None:
    for pause in _PAUSES:
        try:
            return rename()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        time.sleep(pause)
    return rename()


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut. Windows and some network drives cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
