"""The main window as a slim bar, for the edge of the screen."""
