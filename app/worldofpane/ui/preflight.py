"""Find out, before Qt is imported, whether it could open a window.

When it cannot, Qt aborts with a message that blames xcb-cursor whatever the cause.
"""

import ctypes
import os
import re
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

# Native Wayland ignores window positions and stay-on-top, so XWayland comes first.
LINUX_PLATFORMS = "xcb;wayland"
APP_USER_MODEL_ID = "WorldOfPane.Game"
NO_DISPLAY = (
    "There is no display to open windows on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
    "Start the game from a desktop session, or over `ssh -X`. "
    "The simulate, away and check commands need no display."
)
IRREGULAR_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


def choose_platform() -> None:
    """Set Qt's platform on Linux, unless the player has."""
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = _platforms()


def name_the_program() -> None:
    """Or Windows files the game's windows under Python's icon on the taskbar."""
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_USER_MODEL_ID)


def problem() -> str | None:
    """Why no window could open and what to do about it, or None if one can."""
    if sys.platform != "linux":
        return None
    wanted = [entry.partition(":")[0] for entry in _platforms().split(";") if entry]
    reasons = []
    for platform in filter(_has_display, wanted):
        reason = _library_problem(platform) or _connection_problem(platform)
        if reason is None:
            return None
        reasons.append(reason)
    if reasons:
        return reasons[0]
    if _has_display("xcb") or _has_display("wayland"):
        return f"QT_QPA_PLATFORM is {_platforms()}, which this desktop does not offer. Unset it."
    return NO_DISPLAY


def _platforms() -> str:
    return os.environ.get("QT_QPA_PLATFORM") or LINUX_PLATFORMS


def _has_display(platform: str) -> bool:
    if platform == "xcb":
        return bool(os.environ.get("DISPLAY"))
    if platform.startswith("wayland"):
        return bool(os.environ.get("WAYLAND_DISPLAY"))
    return True


def _library_problem(platform: str) -> str | None:
    pyside = find_spec("PySide6")
    if pyside is None or pyside.origin is None:
        return "PySide6 is not installed. Install the game again, with its dependencies."
    plugin = Path(pyside.origin).parent / "Qt" / "plugins" / "platforms" / f"libq{platform}.so"
    # A distribution's own PySide6 keeps its plugins elsewhere, and brings what they need.
    if not plugin.exists():
        return None
    try:
        ctypes.CDLL(str(plugin), os.RTLD_LAZY)
    except OSError as error:
        return _explain(plugin, str(error))
    return None


def _explain(plugin: Path, error: str) -> str:
    import subprocess

    missing = re.findall(r"^(\S+): cannot open shared object file", error)
    # The loader stops at the first missing library; ldd knows the rest.
    with suppress(OSError):
        listing = subprocess.run(["ldd", plugin], capture_output=True, text=True).stdout
        missing += re.findall(r"(\S+) => not found", listing)
    if not missing:
        return f"Qt cannot be loaded: {error}\nInstall the game again."
    packages = sorted({debian_package(library) for library in missing})
    return (
        f"Qt needs system libraries that are missing: {', '.join(sorted(set(missing)))}.\n"
        f"On Debian or Ubuntu, run: sudo apt-get install {' '.join(packages)}\n"
        "Elsewhere, install the packages that provide those files."
    )


def debian_package(library: str) -> str:
    """Debian names a library's package after its file: libEGL.so.1 is in libegl1."""
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    regular = f"{name}-{version}" if name[-1].isdigit() else name + version
    return IRREGULAR_PACKAGES.get(library, regular)


def _connection_problem(platform: str) -> str | None:
    if platform == "xcb" and not _x_server_answers():
        return _unreachable("DISPLAY")
    if platform.startswith("wayland"):
        socket = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ["WAYLAND_DISPLAY"])
        return None if socket.is_socket() else _unreachable("WAYLAND_DISPLAY")
    return None


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server whose last client leaves resets, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _unreachable(variable: str) -> str:
    return (
        f"The display {os.environ[variable]} does not answer, or does not let this user in.\n"
        f"Start the game from a desktop session, or correct {variable}."
    )
