"""Every behaviour that content can name. Importing this package makes them all known."""

from worldofpane.rules.battle.traits import blows, falling, moves

__all__ = ["blows", "falling", "moves"]
