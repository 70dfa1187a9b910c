"""The board of a run, drawn as a landscape in glass."""
