# The PyInstaller recipe. Build it with `python3 packaging/run.py bundle`.

import re
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT / "app")]

from notices import write_notices
from PyInstaller.utils.hooks import collect_submodules
from worldofpane import __version__

# PyInstaller makes the .ico and the .icns from this, with Pillow.
ICON = str(ROOT / "resources" / "assets" / "icon" / "worldofpane.png")

KEPT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(decoration-client/libbradient|shell-integration/libxdg-shell)"
    r"|(imageformats|iconengines)/(lib)?q(jpeg|svg)"
    r"|styles/"
)
# What only the dropped plugins need. Qt plays samples without any media plugin, on Windows too.
DROPPED = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs|FFmpegStub|WlShell|MultimediaWidgets)"
    r"|(^|/)(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw)"
    r"|(^|/)lib(ssl|crypto)-"
    r"|/translations/"
)
# Linux libraries that a desktop may lack. Its own copies of the rest match its drivers and fonts.
CARRIED_LIBRARIES = [
    *(f"libxcb-{part}.*" for part in ("cursor", "icccm", "image", "keysyms", "render-util")),
    *(f"libxcb-{part}.*" for part in ("shape", "util", "xkb")),
    *("libxkbcommon*", "libva.*", "libva-drm.*", "libffi.*", "libexpat.*"),
]


def wanted(entry):
    path = Path(entry[0]).as_posix()
    if "/plugins/" in path:
        return bool(KEPT_PLUGINS.search(path))
    return path.startswith("worldofpane/") or not DROPPED.search(path)


analysis = Analysis(
    [str(ROOT / "packaging" / "bundle_main.py")],
    pathex=[str(ROOT / "app")],
    datas=[
        (str(ROOT / "resources" / kind), f"worldofpane/resources/{kind}")
        for kind in ("assets", "content", "worlds")
    ],
    hiddenimports=collect_submodules("worldofpane", lambda name: ".sim.balance" not in name),
    # The game has no network, and cattrs and attrs only offer to work with these packages.
    excludes=[
        *("ssl", "_ssl", "_hashlib", "readline", "tkinter", "numpy", "PIL", "setuptools"),
        # The standard library only offers to use these, and each would bring a library along.
        *("bz2", "_bz2", "lzma", "_lzma", "_decimal"),
        # The game starts no workers, and PyInstaller would import this at every launch.
        "multiprocessing",
    ],
    # Plain .pyc files need no unpacking at launch.
    noarchive=True,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(CARRIED_LIBRARIES)
binaries = list(filter(wanted, analysis.binaries))
datas = list(filter(wanted, analysis.datas))
modules = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


programs = [program("worldofpane", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("worldofpane-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="worldofpane")
licenses = Path(folder.name) / "licenses"
write_notices(licenses, [Path(source) for _, source, kind in binaries if kind == "BINARY"])

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(f"licenses/{text.name}", str(text), "DATA") for text in licenses.iterdir()],
        name="World of Pane.app",
        icon=ICON,
        bundle_identifier="game.worldofpane",
        version=__version__,
        info_plist={"LSApplicationCategoryType": "public.app-category.role-playing-games"},
    )
