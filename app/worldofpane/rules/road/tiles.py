"""Squares of the board, and the four ways to step between them."""

from enum import Enum

from attrs import frozen


class Direction(Enum):
    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)


@frozen(order=True)
class Tile:
    """(0, 0) is the top left."""

    x: int
    y: int

    def distance_squared(self, other: "Tile") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def is_within(self, radius: int, of: "Tile") -> bool:
        """Measured in a straight line, the rim included."""
        return self.distance_squared(of) <= radius * radius

    def step(self, direction: Direction) -> "Tile":
        across, down = direction.value
        return Tile(self.x + across, self.y + down)

    def neighbours(self) -> tuple["Tile", ...]:
        """The four tiles that share an edge with this one."""
        return tuple(self.step(direction) for direction in Direction)

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"
