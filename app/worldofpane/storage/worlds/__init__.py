"""World files in the Loop Mania format, however untidily they were written."""

from worldofpane.storage.worlds.reader import (
    WorldFile,
    looks_like_world,
    read_world,
    world_facts,
    world_from_json,
)

__all__ = ["WorldFile", "looks_like_world", "read_world", "world_facts", "world_from_json"]
