"""Reading the game's WAV files, which are all 16-bit mono at one rate."""

import wave
from pathlib import Path

RATE = 24_000
SAMPLE_BYTES = 2
FULL_SCALE = 32768


class ClipError(Exception):
    """A sound file is missing or damaged. The message is for the player."""


def read_clip(path: Path) -> bytes:
    try:
        with path.open("rb") as stream, wave.open(stream) as file:
            frames = file.getnframes()
            layout = file.getnchannels(), file.getsampwidth(), file.getframerate()
            data: bytes = file.readframes(frames)
    except OSError as error:
        raise ClipError(f"The sound file {path} could not be read: {error.strerror}.") from error
    except (EOFError, RuntimeError, wave.Error) as error:
        raise ClipError(f"The sound file {path} is damaged.") from error
    if layout != (1, SAMPLE_BYTES, RATE) or not frames or len(data) != frames * SAMPLE_BYTES:
        raise ClipError(f"The sound file {path} is damaged.")
    return data
