"""The game's music and effects, synthesised from scores and recipes."""
