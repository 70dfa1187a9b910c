"""Drawings made by code. Each leaves the painter as it found it."""
