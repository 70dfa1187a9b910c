"""What surrounds play: the way between screens, crashes and shutdown."""
