"""Events as lines for the log."""

# Importing `road` registers its lines with `narrate`.
from worldofpane.ui.words.narration import road
from worldofpane.ui.words.narration.lines import Line, Mood, narrate, narrate_hit

__all__ = ["Line", "Mood", "narrate", "narrate_hit", "road"]
