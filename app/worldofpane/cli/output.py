"""What the commands print, and the exit status that goes with it."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

FAILED = 2
# What a shell reports for a program that SIGPIPE ended.
PIPE_CLOSED = 141
# Windows calls a write to a closed pipe an invalid argument.
_READER_GONE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}
_INDENT = "  "


def escape_what_cannot_be_encoded() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def report(facts: Mapping[str, object], *, as_json: bool) -> int:
    lines = [json.dumps(facts)] if as_json else _table(facts)
    return say("".join(f"{line}\n" for line in lines))


def say(text: str) -> int:
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again as it exits, and would complain with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _READER_GONE:
            return PIPE_CLOSED
        return fail(f"The output could not be written: {error.strerror}.")
    return 0


def warn(message: str) -> None:
    with suppress(OSError):
        print(f"worldofpane: {message}", file=sys.stderr, flush=True)


def fail(message: str) -> int:
    warn(message)
    return FAILED


def _table(facts: Mapping[str, object]) -> Iterator[str]:
    width = max(map(len, facts)) + 2
    for key, value in facts.items():
        label = key.replace("_", " ").capitalize()
        if isinstance(value, Mapping) and value:
            yield label
            yield from (_INDENT + line for line in _table(value))
        elif isinstance(value, list) and value:
            yield label
            yield from (f"{_INDENT}{item}" for item in value)
        else:
            yield f"{label:{width}}{_spelled(value)}"


def _spelled(value: object) -> str:
    if value in (None, [], {}):
        return "none"
    return f"{value:,}" if isinstance(value, int) else str(value)
