"""What Qt has no call for on X11, through the xcb library and the connection that Qt already has.

It asks only about the game's own windows, the pointer and the desktop itself.
"""

from ctypes import CDLL, POINTER, c_char, c_uint32, c_void_p, string_at
from functools import cache
from struct import calcsize, pack, unpack, unpack_from
from typing import NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

_REPLACE, _APPEND = 0, 2
_ATOM, _CARDINAL, _WINDOW, _WM_TRANSIENT_FOR = 4, 6, 33, 68
_EVERY_WORKSPACE = 0xFFFFFFFF
_BACK_PIXEL = 1 << 1
_STACK_MODE, _ABOVE = 1 << 6, 0
_CLIENT_MESSAGE = 33
_TO_THE_WINDOW_MANAGER = 1 << 19 | 1 << 20
_FIRST_BUTTON = 1 << 8
_REPLY_BYTES = 32


class Pointer(NamedTuple):
    """`over` is the frame that it is on, and `place` is in device pixels."""

    over: int
    place: QPoint
    is_down: bool


class X11:
    def __init__(self, xcb: CDLL, connection: int) -> None:
        self._xcb, self._connection = xcb, c_void_p(connection)
        self._free = CDLL(None).free
        self._atoms: dict[str, int] = {}
        probe = QWindow()
        self._root = self._ask("query_tree", "I", probe.winId())[0]
        probe.destroy()
        (manager,) = self._read(self._root, "_NET_SUPPORTING_WM_CHECK", "I")
        name = bytes(self._read(manager, "_NET_WM_NAME", "32B"))
        self.name = name.rstrip(b"\0").decode(errors="replace")
        self.is_openbox = self.name == "Openbox"
        supported = self._read(self._root, "_NET_SUPPORTED", "512I")
        # No tiling desktop says that it is one, but unlike the rest it keeps no window on top.
        self.tiles = self._atom("_NET_WM_STATE_ABOVE") not in supported

    def pointer(self) -> Pointer:
        over, x, y, buttons = self._ask("query_pointer", "4xIhh4xH", self._root)
        return Pointer(over, QPoint(x, y), bool(buttons & _FIRST_BUTTON))

    def position(self, window: int) -> QPoint:
        """In device pixels. Qt hears nothing from Openbox until a drag is over."""
        return QPoint(*self._ask("translate_coordinates", "4xhh", window, self._root, 0, 0))

    def corner_of(self, window: QWindow) -> QPoint:
        """Where it truly is, in Qt's pixels."""
        return from_device(window, self.position(window.winId()))

    def frame_of(self, window: int) -> int:
        root, parent = self._ask("query_tree", "II", window)
        return window if parent == root else self.frame_of(parent)

    def has_keyboard(self, window: int) -> bool:
        return self._ask("get_input_focus", "I")[0] == window

    def is_tiled(self, window: int) -> bool:
        if self.name.startswith("wlroots"):
            states = self._read(window, "_NET_WM_STATE", "16I")
            return self._atom("_NET_WM_STATE_MAXIMIZED_VERT") in states
        return not self._read(window, "I3_FLOATING_WINDOW", "I")[0]

    def has_compositor(self) -> bool:
        return bool(self._ask("get_selection_owner", "I", self._atom("_NET_WM_CM_S0"))[0])

    def keep_out_of_taskbar(self, window: int) -> None:
        """Call before the window is first shown."""
        self._set(window, "_NET_WM_STATE", "_NET_WM_STATE_SKIP_TASKBAR")

    def put_on_every_workspace(self, window: int) -> None:
        """Call before the window is first shown."""
        name, value = self._atom("_NET_WM_DESKTOP"), pack("=I", _EVERY_WORKSPACE)
        self._tell("change_property", _REPLACE, window, name, _CARDINAL, 32, 1, value)

    def set_background(self, window: int, colour: QColor) -> None:
        """What the X server shows in a part of the window that has yet to be painted."""
        self._tell("change_window_attributes", window, _BACK_PIXEL, pack("=I", colour.rgba()))

    def put_on_top(self, window: int) -> None:
        """For one that bypasses the window manager, which `raise_` leaves where it is on sway."""
        self._tell("configure_window", window, _STACK_MODE, pack("=I", _ABOVE))
        self._tell("flush")

    def make_toolbar(self, window: int) -> None:
        self._set(window, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_TOOLBAR")
        # Openbox reads the type of a window on show again only when this is touched.
        self._tell("change_property", _APPEND, window, _WM_TRANSIENT_FOR, _WINDOW, 32, 0, None)

    def stop_demanding_attention(self, window: int) -> None:
        state, demand = self._atom("_NET_WM_STATE"), self._atom("_NET_WM_STATE_DEMANDS_ATTENTION")
        message = pack("=BBxx7I", _CLIENT_MESSAGE, 32, window, state, 0, demand, 0, 1, 0)
        self._tell("send_event", 0, self._root, _TO_THE_WINDOW_MANAGER, message)

    def _read(self, window: int, name: str, fields: str) -> tuple[int, ...]:
        """The start of a property."""
        words = calcsize(f"={fields}") // 4
        return self._ask("get_property", f"24x{fields}", 0, window, self._atom(name), 0, 0, words)

    def _atom(self, name: str) -> int:
        if name not in self._atoms:
            self._atoms[name] = self._ask("intern_atom", "I", 0, len(name), name.encode())[0]
        return self._atoms[name]

    def _set(self, window: int, name: str, value: str) -> None:
        atom = pack("=I", self._atom(value))
        self._tell("change_property", _REPLACE, window, self._atom(name), _ATOM, 32, 1, atom)

    def _tell(self, request: str, *arguments: int | bytes | None) -> int:
        return int(getattr(self._xcb, f"xcb_{request}")(self._connection, *arguments))

    def _ask(self, request: str, fields: str, *arguments: int | bytes) -> tuple[int, ...]:
        """`fields` picks from the reply after its header. Any that it lacks are 0."""
        wait_for, layout = getattr(self._xcb, f"xcb_{request}_reply"), f"=8x{fields}"
        wait_for.restype = POINTER(c_char)
        reply = wait_for(self._connection, c_uint32(self._tell(request, *arguments)), None)
        data = b""
        if reply:
            (extra_words,) = unpack("=4xI", string_at(reply, 8))
            data = string_at(reply, _REPLY_BYTES + 4 * extra_words)
            self._free(reply)
        return unpack_from(layout, data.ljust(calcsize(layout), b"\0"))


def is_tiled(window: QWidget) -> bool:
    """Whether its place and size are the desktop's alone to choose."""
    desktop = x11()
    return bool(desktop and desktop.tiles and desktop.is_tiled(window.winId()))


def from_device(window: QWindow, pixels: QPoint) -> QPoint:
    """From device pixels to Qt's, which scales each screen about its own corner."""
    origin = window.screen().geometry().topLeft()
    return origin + (pixels - origin) / window.devicePixelRatio()


@cache
def x11() -> X11 | None:
    app = QGuiApplication.instance()
    if not isinstance(app, QGuiApplication) or app.platformName() != "xcb":
        return None
    return X11(CDLL("libxcb.so.1"), app.nativeInterface().connection())  # type: ignore[attr-defined]
