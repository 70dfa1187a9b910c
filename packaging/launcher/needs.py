"""What Linux itself must provide, how to tell that it does, and Debian's name for it."""

import ctypes
import shutil
import sys
import sysconfig
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    name: str
    package: str
    is_met: Callable[[], bool]
    # Without an essential need, set-up itself cannot finish.
    essential: bool = False


def library(name: str, package: str) -> Need:
    def loads() -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return Need(name, package, loads)


def program(name: str, package: str) -> Need:
    return Need(name, package, lambda: shutil.which(name) is not None)


def files(name: str, package: str, pattern: str) -> Need:
    return Need(name, package, lambda: any(Path("/usr").glob(pattern)))


def has_shared_python() -> bool:
    name = sysconfig.get_config_var("INSTSONAME")
    return Path(sysconfig.get_config_var("LIBDIR"), name).exists()


VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"

# Debian ships Python without the part that puts pip into a new environment.
VENV = Need(
    "Python's venv and ensurepip",
    f"python{VERSION}-venv",
    lambda: all(find_spec(module) for module in ("venv", "ensurepip")),
    essential=True,
)

QT = [
    library("libEGL.so.1", "libegl1"),
    library("libGL.so.1", "libgl1"),
    library("libglib-2.0.so.0", "libglib2.0-0"),
    library("libfontconfig.so.1", "libfontconfig1"),
    library("libdbus-1.so.3", "libdbus-1-3"),
    library("libxkbcommon.so.0", "libxkbcommon0"),
    files("a font", "fonts-dejavu-core", "share/fonts/**/*.[ot]t[fc]"),
]
X11 = [
    library("libX11-xcb.so.1", "libx11-xcb1"),
    library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    library("libxcb-cursor.so.0", "libxcb-cursor0"),
    library("libxcb-icccm.so.4", "libxcb-icccm4"),
    library("libxcb-image.so.0", "libxcb-image0"),
    library("libxcb-keysyms.so.1", "libxcb-keysyms1"),
    library("libxcb-randr.so.0", "libxcb-randr0"),
    library("libxcb-render-util.so.0", "libxcb-render-util0"),
    library("libxcb-shape.so.0", "libxcb-shape0"),
    library("libxcb-sync.so.1", "libxcb-sync1"),
    library("libxcb-xfixes.so.0", "libxcb-xfixes0"),
]
SOUND = [
    library("libpulse.so.0", "libpulse0"),
    library("libva.so.2", "libva2"),
    library("libva-drm.so.2", "libva-drm2"),
    library("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
]

PLAYING = [*QT, *X11, *SOUND]
TESTING = [
    *PLAYING,
    program("Xvfb", "xvfb"),
    program("openbox", "openbox"),
    program("xdotool", "xdotool"),
    program("wmctrl", "wmctrl"),
    program("xprop", "x11-utils"),
    program("setxkbmap", "x11-xkb-utils"),
    program("pulseaudio", "pulseaudio"),
    program("parec", "pulseaudio-utils"),
    program("git", "git"),
    files("the sources of the locales", "locales", "share/i18n/locales/tr_TR"),
    program("dbus-run-session", "dbus"),
    files("the AT-SPI bus", "at-spi2-core", "share/dbus-1/services/org.a11y.Bus.service"),
    files("pyatspi", "python3-pyatspi", "lib*/python3*/*-packages/pyatspi"),
]
GNOME = [
    program("gnome-shell", "gnome-shell"),
    files("GNOME's icons", "adwaita-icon-theme", "share/icons/Adwaita/index.theme"),
    files("a software renderer", "libgl1-mesa-dri", "lib/*/dri/swrast_dri.so"),
]
XWAYLAND = program("Xwayland", "xwayland")
# What each desktop needs beyond TESTING.
DESKTOPS = {
    "openbox": [],
    "kwin": [
        program("kwin_x11", "kwin-x11"),
        files("KWin's title bars", "kwin-style-breeze", "lib/*/qt?/plugins/*/*breeze*deco*.so"),
    ],
    "gnome": GNOME,
    "gnome-wayland": [*GNOME, XWAYLAND],
    "i3": [program("i3", "i3-wm")],
    "sway": [program("sway", "sway"), XWAYLAND, program("xhost", "x11-xserver-utils")],
}
BUNDLING = [
    *PLAYING,
    program("objdump", "binutils"),
    Need("Python as a shared library", f"libpython{VERSION}", has_shared_python),
]
