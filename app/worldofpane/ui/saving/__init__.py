"""Heroes on disk: their slots and locks, autosaving, and what the player is asked about files."""
