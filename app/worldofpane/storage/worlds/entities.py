"""Read `entities`. What cannot be used is skipped with a warning."""

from attrs import evolve, frozen

from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import CASTLE, Building, World
from worldofpane.rules.values import BuildingId
from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.worlds.faults import Buildings, why_not_built
from worldofpane.storage.worlds.names import BUILDINGS, ENTITY_KEYS
from worldofpane.storage.worlds.values import (
    listed,
    meaning_of,
    members,
    name_in,
    unlisted,
    whole_number,
)


@frozen
class _Entity:
    label: str
    kind: BuildingId
    tile: Tile


def with_entities(bare: World, value: object, kinds: Buildings, warnings: list[str]) -> World:
    """`bare` with the file's buildings, and its road turned to start at the file's castle."""
    entities = []
    for number, entry in enumerate(listed(value), start=1):
        try:
            entities.append(_read_entity(entry, number, warnings))
        except FileProblem as problem:
            warnings.append(f"Skipped entity {number}. {problem}")

    # The castle goes first, so that it wins its tile wherever the file lists it.
    castles = [entity for entity in entities if entity.kind == CASTLE]
    others = [entity for entity in entities if entity.kind != CASTLE]
    standing: dict[Tile, BuildingId] = {}
    _place(castles, bare, kinds, standing, warnings)
    if not standing:
        warnings.append(
            f"No hero_castle is on the road, so it takes the first tile, {bare.castle}."
        )
        standing[bare.castle] = CASTLE
    start = bare.road.index(next(iter(standing)))
    _place(others, bare, kinds, standing, warnings)
    return evolve(
        bare,
        road=bare.road[start:] + bare.road[:start],
        buildings=tuple(Building(kind, tile) for tile, kind in standing.items()),
    )


def _read_entity(entry: object, number: int, warnings: list[str]) -> _Entity:
    source = unlisted(entry)
    if not isinstance(source, dict):
        raise FileProblem(f'It is {quoted(source)}, not an object with "x", "y" and "type".')
    parts = members(source, ENTITY_KEYS, f"entity {number}", warnings)
    if "type" not in parts:
        raise FileProblem('It has no "type".')
    name = quoted(name_in(parts["type"]))
    kind = meaning_of(parts["type"], BUILDINGS)
    if kind is None:
        raise FileProblem(f"{name} is not a known building.")
    tile = Tile(
        whole_number(parts.get("x"), f'The "x" of {name}'),
        whole_number(parts.get("y"), f'The "y" of {name}'),
    )
    return _Entity(f"entity {number}, {name} at {tile}", kind, tile)


def _place(
    entities: list[_Entity],
    world: World,
    kinds: Buildings,
    standing: dict[Tile, BuildingId],
    warnings: list[str],
) -> None:
    for entity in entities:
        building = Building(entity.kind, entity.tile)
        if refusal := world.placement_refusal(building, kinds[entity.kind], standing):
            warnings.append(f"Skipped {entity.label}. {why_not_built(refusal, kinds)}")
        else:
            standing[entity.tile] = entity.kind
