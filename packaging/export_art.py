"""Export resources/art/<kind>/<key>.svg to resources/assets/<kind>/<key>.png."""

import argparse
import os
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
# Twice the widest that each kind is drawn, so that it stays crisp on a 2× screen.
WIDTHS = {"scenes": 1920, "monsters": 448, "heroes": 384, "places": 320, "doors": 384, "icon": 512}
SMALL_WIDTH = 256
GIANTS = ("marrow", "marrow_2", "disclaimer", "disclaimer_2", "disclaimer_3")
# These are drawn wider than the rest of their kind.
OWN_WIDTHS = {
    **{("monsters", key): 1400 for key in GIANTS},
    **{("items", key): WIDTHS["monsters"] for key in ("pop_up", "secateurs", "sun")},
}
# Launch or a battle waits for these, so each also gets a half-size copy, which decodes faster.
HALVED = {("scenes", "title"), *(("monsters", key) for key in GIANTS)}


def render(source: Path, width: int) -> QImage:
    renderer = QSvgRenderer(str(source))
    if not renderer.isValid():
        raise SystemExit(f"{source} is not an SVG that Qt can draw")
    size = renderer.viewBox().size().scaled(width, 4 * width, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def export(source: Path) -> None:
    kind = source.parent.name
    folder = RESOURCES / "assets" / kind
    width = OWN_WIDTHS.get((kind, source.stem), WIDTHS.get(kind, SMALL_WIDTH))
    save(render(source, width), folder / f"{source.stem}.png")
    if (kind, source.stem) in HALVED:
        save(render(source, width // 2), folder / "half" / f"{source.stem}.png")


def save(image: QImage, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(target)):
        raise SystemExit(f"Could not write {target}")


def contact_sheet(sources: list[Path], columns: int = 7) -> QImage:
    """Each drawing large, and at the 48 px where it must still be readable."""
    width, height = 220, 190
    rows = -(-len(sources) // columns)
    sheet = QImage(columns * width, rows * height, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#4a3f73"))
    with QPainter(sheet) as painter:
        painter.setPen(Qt.GlobalColor.white)
        for index, source in enumerate(sources):
            x, y = index % columns * width, index // columns * height
            painter.drawImage(x + 4, y + 4, render(source, 160))
            painter.drawImage(x + 168, y + 116, render(source, 48))
            painter.drawText(
                QRect(x, y + 166, width, 20), Qt.AlignmentFlag.AlignCenter, source.stem
            )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, help="SVG files (default: all)")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this PNG")
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _fonts_need_an_application = QGuiApplication([])
    sources = arguments.sources or sorted((RESOURCES / "art").glob("*/*.svg"))
    for source in sources:
        export(source)
    if arguments.sheet:
        contact_sheet(sources).save(str(arguments.sheet))


if __name__ == "__main__":
    main()
