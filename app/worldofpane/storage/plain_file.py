"""Read the bytes of a path that may lead to anything."""

import stat
from pathlib import Path

from worldofpane.storage.errors import FileProblem

MEGABYTE = 1024 * 1024


class Missing(FileProblem):
    """Nothing is there."""


class TooLarge(FileProblem):
    """The file has more bytes than the reader allows."""


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """The whole file. Raises a FileProblem, which does not name it."""
    raw = read_start(path, max_bytes + 1)
    if len(raw) > max_bytes:
        megabytes, rest = divmod(max_bytes, MEGABYTE)
        limit = f"{max_bytes:,} bytes" if rest else f"{megabytes} MB"
        raise TooLarge(f"The file is too large: the limit is {limit}.")
    return raw


def read_start(path: Path, count: int) -> bytes:
    """Raises a FileProblem, which does not name the file."""
    try:
        # Checked before opening, because opening a pipe waits for a writer.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise FileProblem("This is a folder, not a file.")
        if not stat.S_ISREG(mode):
            raise FileProblem("This is a pipe or a device, not an ordinary file.")
        with path.open("rb") as file:
            return file.read(count)
    except (FileNotFoundError, NotADirectoryError):
        raise Missing("The file does not exist.") from None
    except OSError as error:
        raise FileProblem(f"The file cannot be read ({error.strerror}).") from None
    except ValueError:
        raise FileProblem("This is not a valid file name.") from None
