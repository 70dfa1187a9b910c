"""A flood of windows can crash XWayland, and every X program with it."""

import os

from PySide6.QtGui import QGuiApplication

MOST_IN_XWAYLAND = 100


def in_xwayland() -> bool:
    return QGuiApplication.platformName() == "xcb" and "WAYLAND_DISPLAY" in os.environ
