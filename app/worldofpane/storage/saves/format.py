"""A save file: the state, and what is needed to read it safely."""

import hashlib
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from attr import asdict
from attrs import frozen

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.state import GameState
from worldofpane.rules.values import Between
from worldofpane.storage.errors import FileProblem, printable, quoted
from worldofpane.storage.json_file import Limits, parse_json, read_json
from worldofpane.storage.saves import fields
from worldofpane.storage.saves.limits import game_within_limits
from worldofpane.storage.saves.migrations import FORMAT, brought_up_to_date
from worldofpane.storage.strict import structure
from worldofpane.version import __version__

# Room for a run on the largest world, after an editor has indented it and made it UTF-32.
MAX_BYTES = 32 * 1024 * 1024
MAX_DEPTH = 150
# A world file filled with subgoals makes the most values: about 700,000, with the longest road.
LIMITS = Limits(size=MAX_BYTES, values=1_000_000, depth=MAX_DEPTH)
# Windows cannot show a date much later than this.
_YEAR_3000 = 32_503_680_000


class NewerSave(FileProblem):
    """The file is not damaged: a later version of the game wrote it."""


class Play(StrEnum):
    """How a hero was left. Only one left running earns time away."""

    RUNNING = "running"
    PAUSED = "paused"
    # A copy, or an older format: `saved_at` is not when this hero was last left.
    SHELVED = "shelved"


@frozen
class SaveFile:
    format: int
    # Seconds since 1970, UTC.
    saved_at: Annotated[int, Between(0, _YEAR_3000)]
    # A digest of the version and content that it was played under.
    tuning: str
    state: GameState
    play: Play


@frozen
class Loaded:
    game: Game
    saved_at: datetime
    # The file's own, which may be older than the game's.
    format: int
    play: Play


class SaveFormat:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._reader = fields.reader(content)
        self._tuning = _digest(content)

    def read(self, path: Path) -> Loaded:
        """Raises a FileProblem that starts with the file's name."""
        data = read_json(path, LIMITS)
        return self.decode(data, printable(path.name))

    def decode(self, data: object, where: str) -> Loaded:
        if not isinstance(data, dict) or "format" not in data:
            raise FileProblem(
                f'{where}: This is not a World of Pane save: it has no "format" field.'
            )
        number = _format_number(data["format"], where)
        file = structure(self._reader, brought_up_to_date(data, number), SaveFile, where)
        retuned = file.tuning != self._tuning
        game = game_within_limits(file.state, self._content, where, retuned=retuned)
        return Loaded(game, datetime.fromtimestamp(file.saved_at, UTC), number, file.play)

    def encode(self, state: GameState, saved_at: float, play: Play = Play.SHELVED) -> bytes:
        """The file's bytes. They are read back first, so a bug cannot replace a good save."""
        seconds = min(max(0, int(saved_at)), _YEAR_3000)
        text = fields.to_json(SaveFile(FORMAT, seconds, self._tuning, state, play)) + "\n"
        where = "The hero was not saved, because the save would not load"
        if len(text) > MAX_BYTES:
            raise FileProblem(f"{where}: it is over {MAX_BYTES:,} bytes.")
        self.decode(parse_json(text, LIMITS, where), where)
        return text.encode()


def save_facts(loaded: Loaded) -> dict[str, object]:
    """What `worldofpane check --json` prints for a save."""
    state = loaded.game.state
    return {
        "kind": "save",
        "format": loaded.format,
        "name": state.hero.name,
        "level": state.hero.growth.level,
        "gold": state.hero.growth.gold + (state.away.before.gold if state.away else 0),
        "saved_at": loaded.saved_at.isoformat(),
        "state_hash": fields.state_hash(state),
    }


def _format_number(number: object, where: str) -> int:
    if type(number) is not int or number < 1:
        raise FileProblem(f"{where}: format: expected 1 to {FORMAT}, found {quoted(number)}")
    if number > FORMAT:
        raise NewerSave(
            f"{where}: This save is from a newer version of World of Pane (save format {number}; "
            f"this version reads up to {FORMAT}). Update the game to play it."
        )
    return number


def _digest(content: Content) -> str:
    return hashlib.sha256(f"{__version__} {asdict(content)}".encode()).hexdigest()[:16]
