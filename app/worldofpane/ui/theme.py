"""The palette and fonts, and the call that dresses every widget in them."""

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from worldofpane.storage.resources import RESOURCES
from worldofpane.ui.style_sheet import STYLE_SHEET, TONE_RULES

LEAD = QColor("#15121f")
GROUND = QColor("#1e1a2e")
PANEL = QColor("#28223d")
CONTROL = QColor("#3a3157")
EDGE = QColor("#65598f")

TEXT = QColor("#f6efdf")
QUIET = QColor("#b3aac9")
GOLD = QColor("#f2b632")
MAGIC = QColor("#59e3e8")
WARNING = QColor("#ff8c9c")
GOOD = QColor("#7fdc9a")

# These three are fills: as text on a panel they are too dark to read.
HEALTH = QColor("#e0405a")
MANA = QColor("#3f8fe0")
EXPERIENCE = QColor("#2fa35c")

# A button's fill and text for each value of its `tone` property.
TONES = {
    "plain": (CONTROL, TEXT),
    "primary": (GOLD, LEAD),
    "magic": (QColor("#4b3488"), TEXT),
    "danger": (QColor("#7d1236"), TEXT),
}

# The art and the layouts are drawn for text of at least this size.
LEAST_PIXELS = 13
HEADING_SCALE = 1.35
TITLE_SCALE = 2.0
_SMALLEST_PIXELS = 10
_SERIFS = ["Palatino Linotype", "Palatino", "P052", "Book Antiqua", "Georgia", "DejaVu Serif"]


def body_font(scale: float = 1.0, bold: bool = False) -> QFont:
    """The system's face, at `scale` times the player's text size."""
    font = QApplication.font()
    font.setPixelSize(max(1, round(QFontInfo(font).pixelSize() * scale)))
    font.setBold(bold)
    return font


def fitted(font: QFont, text: str, room: float, smallest: int = _SMALLEST_PIXELS) -> QFont:
    """The font, made smaller if the text would not fit, but never too small to read."""
    smaller = QFont(font)
    while smaller.pixelSize() > smallest and QFontMetrics(smaller).horizontalAdvance(text) > room:
        smaller.setPixelSize(smaller.pixelSize() - 1)
    return smaller


def heading_font(scale: float = HEADING_SCALE) -> QFont:
    """A bold serif, at `scale` times the player's text size."""
    font = body_font(scale, bold=True)
    font.setFamilies(_SERIFS)
    font.setStyleHint(QFont.StyleHint.Serif)
    return font


def hovered(fill: QColor) -> QColor:
    return fill.lighter(122)


def pressed(fill: QColor) -> QColor:
    return fill.darker(122)


def translucent(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def desktop_pixels() -> int:
    return QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)).pixelSize()


def usual_pixels() -> int:
    """The size of the text at 100%."""
    return max(LEAST_PIXELS, desktop_pixels())


def text_scale() -> float:
    """The size of the text in force, over the least."""
    return QFontInfo(QApplication.font()).pixelSize() / LEAST_PIXELS


def apply_theme(app: QApplication, text_percent: int = 100) -> None:
    """Dress the application. Call it again to change the text size of open windows."""
    pixels = round(usual_pixels() * text_percent / 100)
    sheet = _style_sheet(pixels)
    if sheet == app.styleSheet():
        return
    # A new application font does not reach widgets while a style sheet holds them.
    app.setStyleSheet("")
    app.setStyle("Fusion")
    app.setPalette(_palette())
    font = app.font()
    font.setPixelSize(pixels)
    app.setFont(font)
    app.setStyleSheet(sheet)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(CONTROL, GROUND)
    for colour, roles in (
        (GOLD, (role.Highlight, role.Accent)),
        (LEAD, (role.Base, role.HighlightedText, role.ToolTipBase)),
        (TEXT, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (MAGIC, (role.Link, role.LinkVisited)),
        (QUIET, (role.PlaceholderText,)),
        (GROUND, (role.AlternateBase,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QUIET)
    return palette


def _style_sheet(pixels: int) -> str:
    tones = "".join(
        TONE_RULES.substitute(
            button="QPushButton" if tone == "plain" else f'QPushButton[tone="{tone}"]',
            fill=fill.name(),
            ink=ink.name(),
            rim=fill.lighter(150).name(),
            hovered=hovered(fill).name(),
            pressed=pressed(fill).name(),
        )
        for tone, (fill, ink) in TONES.items()
    )
    return tones + STYLE_SHEET.substitute(
        lead=LEAD.name(),
        ground=GROUND.name(),
        panel=PANEL.name(),
        control=CONTROL.name(),
        edge=EDGE.name(),
        text=TEXT.name(),
        quiet=QUIET.name(),
        gold=GOLD.name(),
        magic=MAGIC.name(),
        warning=WARNING.name(),
        serifs=", ".join(f'"{family}"' for family in _SERIFS),
        body_size=f"{pixels}px",
        quiet_size=f"{pixels - 1}px",
        heading_size=f"{round(pixels * HEADING_SCALE)}px",
        title_size=f"{round(pixels * TITLE_SCALE)}px",
        marks=(RESOURCES / "assets" / "controls").as_posix().replace('"', '\\"'),
    )
