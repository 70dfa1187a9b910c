"""XWayland, which a flood of windows can crash, and every X program with it."""

import os

from PySide6.QtGui import QGuiApplication

MOST_IN_XWAYLAND = 100
XWAYLAND_WARNING = (
    f"The game is running under XWayland. More than {MOST_IN_XWAYLAND} windows can crash it, "
    "which closes every X program. Save your work in other programs before a large drill."
)


def in_xwayland() -> bool:
    return QGuiApplication.platformName() == "xcb" and "WAYLAND_DISPLAY" in os.environ
