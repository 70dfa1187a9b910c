"""Events as lines for the log."""

# Importing `field` and `road` registers their lines with `narrate`.
from worldofpane.ui.words.narration import field, road
from worldofpane.ui.words.narration.lines import Line, Mood, narrate, narrate_hit

__all__ = ["Line", "Mood", "field", "narrate", "narrate_hit", "road"]
