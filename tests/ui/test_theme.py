import pytest
from PySide6.QtGui import QColor, QFontInfo
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QListWidget, QMenu, QVBoxLayout

from worldofpane.ui import theme
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.fixture
def dialog(qapp, qtbot):
    theme.apply_theme(qapp)
    dialog = QDialog()
    QVBoxLayout(dialog)
    qtbot.addWidget(dialog)
    yield dialog
    theme.apply_theme(qapp)


@pytest.mark.parametrize("ink", ["TEXT", "QUIET", "GOLD", "MAGIC", "WARNING", "GOOD"])
def test_every_text_colour_is_readable_on_every_ground(ink):
    for ground in (theme.LEAD, theme.GROUND, theme.PANEL, theme.CONTROL):
        assert contrast(getattr(theme, ink), ground) >= 4.5


@pytest.mark.parametrize("tone", theme.TONES)
def test_a_button_is_readable_at_rest_hovered_and_pressed(tone):
    fill, ink = theme.TONES[tone]
    for state in (fill, theme.hovered(fill), theme.pressed(fill)):
        assert contrast(ink, state) >= 4.5


@pytest.mark.parametrize("kind", [QComboBox, QDialog, QLineEdit, QListWidget, QMenu])
def test_qts_own_widgets_take_the_palette(dialog, kind):
    widget = kind(dialog)
    widget.resize(120, 40)
    image = widget.grab().toImage()
    grounds = (theme.LEAD, theme.GROUND, theme.PANEL, theme.CONTROL)
    assert image.pixelColor(image.rect().center()) in grounds


@pytest.mark.parametrize("tone", theme.TONES)
def test_focus_rings_a_button_of_any_tone(dialog, qtbot, tone):
    button = Button("Go", tone=tone)
    dialog.layout().addWidget(button)
    dialog.show()
    qtbot.waitUntil(button.hasFocus)
    assert QColor(button.grab().toImage().pixel(button.width() // 2, 1)) == theme.MAGIC


def test_text_size_reaches_windows_that_are_already_open(qapp, dialog):
    widgets = [Label("a"), Label("a", "heading"), QLineEdit()]
    for widget in widgets:
        dialog.layout().addWidget(widget)
    dialog.show()
    assert [QFontInfo(widget.font()).pixelSize() for widget in widgets] == [13, 18, 13]

    theme.apply_theme(qapp, 150)
    assert [QFontInfo(widget.font()).pixelSize() for widget in widgets] == [20, 27, 20]
    assert theme.body_font().pixelSize() == 20


@pytest.mark.parametrize(
    ("desktop", "percent", "pixels"), [(16, 100, 16), (16, 200, 32), (9, 100, 13)]
)
def test_text_starts_from_the_desktops_size(qapp, monkeypatch, desktop, percent, pixels):
    with monkeypatch.context() as patched:
        patched.setattr(theme, "desktop_pixels", lambda: desktop)
        theme.apply_theme(qapp, percent)
    size = qapp.font().pixelSize()
    theme.apply_theme(qapp)
    assert size == pixels
