"""The parts of the play screen that stay in view, whatever the page."""
