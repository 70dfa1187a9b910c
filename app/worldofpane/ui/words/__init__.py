"""The rules' facts, put into words for the player."""

# Importing it registers its lines with `narrate`.
from worldofpane.ui.words import road_narration

__all__ = ["road_narration"]
