"""Paints what a pane of the ending shows."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap

from worldofpane.ui.finale.cast import ACROSS, DOWN, Face, Mural, Portrait, Tile
from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.glass import sheet_glass
from worldofpane.ui.painting.pictures import draw_cover, picture
from worldofpane.ui.theme import (
    GOLD,
    GROUND,
    LEAD,
    TEXT,
    body_font,
    fitted,
    heading_font,
    translucent,
)
from worldofpane.ui.words import finale as words

_MURAL = QSize(1500, 996)
_ROW = _MURAL.height() // DOWN
_STAMP_INK = QColor("#d0203c")
# Panes change size all the time, so their pictures are made in these few and stretched.
_SIZES = (64, 96, 144, 216, 324, 486)
_CENTRED = Qt.AlignmentFlag.AlignCenter


def draw_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    with smoothly(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        if isinstance(face, Tile):
            width = _MURAL.width() / ACROSS
            share = QRectF(face.column * width, face.row * _ROW, width, _ROW)
            painter.drawPixmap(rect, _mural(face.mural), share)
        else:
            _draw_portrait(painter, rect, face)


def _draw_portrait(painter: QPainter, rect: QRectF, face: Portrait) -> None:
    painter.fillRect(rect, GROUND)
    if face.caption:
        line = QRectF(rect)
        line.setTop(rect.bottom() - max(16.0, rect.height() * 0.14))
        font = _sized(heading_font(), round(line.height() * 0.6))
        painter.setFont(fitted(font, face.caption, line.width() - 8))
        painter.setPen(GOLD)
        painter.drawText(line, _CENTRED, face.caption)
        rect = rect.adjusted(0, 0, 0, -line.height())
    side, ratio = min(rect.width(), rect.height()), pixel_ratio(painter)
    made = next((size for size in _SIZES if size >= side), _SIZES[-1])
    glass = sheet_glass(QSize(made, made), face.colours, len(face.key), ratio)
    painter.drawPixmap(rect, glass, QRectF(glass.rect()))
    if face.is_lit:
        painter.fillRect(rect, translucent(QColor(face.colours[0]).lighter(125), 0.62))
    figure = picture(face.folder, face.key, QSize(made, made), ratio)
    size = figure.deviceIndependentSize() * (side * 0.94 / made)
    # It bows from the feet.
    painter.translate(rect.center().x(), rect.center().y() + size.height() / 2)
    painter.shear(0.28 * face.bow, 0)
    painter.scale(1, 1 - 0.3 * face.bow)
    place = QRectF(-size.width() / 2, -size.height(), size.width(), size.height())
    painter.drawPixmap(place, figure, QRectF(figure.rect()))


def _mural(mural: Mural) -> QPixmap:
    def paint() -> QPixmap:
        sheet = blank(_MURAL, 1, TEXT)
        with QPainter(sheet) as painter, smoothly(painter):
            if mural is Mural.MORNING:
                draw_cover(painter, sheet.rect(), "scenes", "ending")
            else:
                _write_contract(painter)
            if mural is Mural.STAMPED:
                _stamp(painter)
        return sheet

    return cached(f"mural {mural.name}", paint)


def _write_contract(painter: QPainter) -> None:
    width = _MURAL.width()
    painter.setPen(round_pen(14, GOLD))
    painter.drawRect(QRect(14, 14, width - 28, _MURAL.height() - 28))
    painter.setPen(LEAD)
    painter.setFont(fitted(_sized(heading_font(), 96), words.CONTRACT_TITLE, width * 0.9))
    painter.drawText(QRect(0, 12, width, _ROW - 12), _CENTRED, words.CONTRACT_TITLE)
    lines = words.CONTRACT
    painter.setFont(fitted(_sized(body_font(), 52), max(lines, key=len), width * 0.88))
    for row, pair in enumerate(zip(lines[::2], lines[1::2], strict=True), start=1):
        place = QRect(70, row * _ROW, width - 100, _ROW - 10)
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, "\n".join(pair))


def _stamp(painter: QPainter) -> None:
    painter.translate(_MURAL.width() / 2, _MURAL.height() / 2)
    painter.rotate(-11)
    box = QRectF(-660, -150, 1320, 300)
    painter.setPen(round_pen(22, _STAMP_INK))
    painter.setBrush(translucent(TEXT, 0.85))
    painter.drawRoundedRect(box, 30, 30)
    painter.setFont(fitted(_sized(body_font(bold=True), 170), words.STAMP, box.width() * 0.92))
    painter.drawText(box, _CENTRED, words.STAMP)


def _sized(font: QFont, pixels: int) -> QFont:
    font.setPixelSize(pixels)
    return font
