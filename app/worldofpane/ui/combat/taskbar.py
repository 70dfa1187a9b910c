"""Keeps a horde light on an X11 taskbar. Elsewhere tool windows are left out of it anyway.

Qt has no call for the skip-taskbar hint, so that goes through the xcb library that Qt has loaded.
"""

from collections.abc import Callable
from ctypes import CDLL, POINTER, byref, c_char_p, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache

from PySide6.QtGui import QGuiApplication, QIcon, QWindow
from PySide6.QtWidgets import QApplication, QWidget

_REPLACE = 0
_ATOM_TYPE = 4
_ATOM_BITS = 32
# Where the atom stands in a reply, counted in 32-bit words.
_ATOM_IN_REPLY = 2


def keep_out_of_taskbar(window: QWindow) -> None:
    """Call before the window is first shown."""
    if mark := _marker():
        mark(window.winId())


def keep_application_icon_to(*windows: QWidget) -> None:
    """On X11 Qt sends it, in full size, for each window it creates: half the cost of a horde."""
    if QGuiApplication.platformName() == "xcb":
        for window in windows:
            window.setWindowIcon(window.windowIcon())
        QApplication.setWindowIcon(QIcon())


@cache
def _marker() -> Callable[[int], None] | None:
    app = QGuiApplication.instance()
    if not isinstance(app, QGuiApplication) or app.platformName() != "xcb":
        return None
    try:
        xcb = CDLL("libxcb.so.1")
    except OSError:
        return None
    connection = c_void_p(app.nativeInterface().connection())  # type: ignore[attr-defined]
    state = _atom(xcb, connection, b"_NET_WM_STATE")
    skip = c_uint32(_atom(xcb, connection, b"_NET_WM_STATE_SKIP_TASKBAR"))
    change = xcb.xcb_change_property
    change.argtypes = [c_void_p, c_uint8, c_uint32, c_uint32, c_uint32, c_uint8, c_uint32, c_void_p]

    def mark(window: int) -> None:
        change(connection, _REPLACE, window, state, _ATOM_TYPE, _ATOM_BITS, 1, byref(skip))

    return mark if state and skip.value else None


def _atom(xcb: CDLL, connection: c_void_p, name: bytes) -> int:
    xcb.xcb_intern_atom.argtypes = [c_void_p, c_uint8, c_uint16, c_char_p]
    xcb.xcb_intern_atom_reply.argtypes = [c_void_p, c_uint32, c_void_p]
    xcb.xcb_intern_atom_reply.restype = POINTER(c_uint32)
    request = xcb.xcb_intern_atom(connection, False, len(name), name)
    reply = xcb.xcb_intern_atom_reply(connection, request, None)
    if not reply:
        return 0
    atom = int(reply[_ATOM_IN_REPLY])
    CDLL(None).free(reply)
    return atom
