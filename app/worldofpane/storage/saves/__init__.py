"""The save format: a game to JSON and back, with nothing lost and nothing impossible let in."""

from worldofpane.storage.saves.fields import state_hash
from worldofpane.storage.saves.format import (
    MAX_BYTES,
    MAX_DEPTH,
    Loaded,
    NewerSave,
    Play,
    SaveFormat,
    save_facts,
)
from worldofpane.storage.saves.migrations import FORMAT

__all__ = [
    "FORMAT",
    "MAX_BYTES",
    "MAX_DEPTH",
    "Loaded",
    "NewerSave",
    "Play",
    "SaveFormat",
    "save_facts",
    "state_hash",
]
