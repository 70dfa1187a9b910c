"""What surrounds play: the way between screens, saving, crashes and shutdown."""
