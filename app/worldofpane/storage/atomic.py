"""Write a file so that a crash or a full disk leaves the old one or the new one, whole."""

import errno
import glob
import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, with the old file as it was."""
    # Follow a link, as any other way of writing would, so that the rename does not replace it.
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "That is not an ordinary file")
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        _remove_drafts(path)
    _sync_folder(path.parent)


def _remove_drafts(path: Path) -> None:
    """Ours if it failed, and any left by a writer that was killed."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut. Windows and some network drives cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
