"""The field, on the desktop and in the miniature."""
