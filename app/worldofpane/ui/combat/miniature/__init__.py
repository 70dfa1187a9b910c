"""The field in the main window: the whole game wherever there are no windows."""
