"""Events as lines for the log."""

# Importing each of these modules registers its lines with `narrate`.
from worldofpane.ui.words.narration import builds, doors, field, legacy, road
from worldofpane.ui.words.narration.lines import Line, Mood, narrate, narrate_hit
from worldofpane.ui.words.narration.road import narrate_cards, narrate_overflow

__all__ = [
    "Line",
    "Mood",
    "builds",
    "doors",
    "field",
    "legacy",
    "narrate",
    "narrate_cards",
    "narrate_hit",
    "narrate_overflow",
    "road",
]
