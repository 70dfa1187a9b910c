"""Enemies on the desktop: their windows, where they go, and the strip."""
