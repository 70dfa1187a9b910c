"""What the screens between the title and play share: a scene, a heading and a way back."""

from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.pictures import draw_cover
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import Part, column, row
from worldofpane.ui.widgets.panel import Panel


class MenuScreen(QWidget):
    def __init__(self, scene: str) -> None:
        super().__init__()
        self._scene = scene
        self.back = Button("Back", Action.BACK)
        self.back.set_explanation("Back", "Return to the title.")
        self.first_control: QWidget = self.back

    def lay_out(self, title: str, body: Part, *footer: Part) -> None:
        self.setAccessibleName(title)
        heading = row(Label(title, "title"))
        heading.setContentsMargins(18, 3, 18, 3)
        foot = Panel(row(self.back, *footer, margin=6))
        top = row(None, Panel(heading, sunken=True), None)
        self.setLayout(column(top, body, foot, spacing=8, margin=10))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.first_control.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cover(painter, self.rect(), "scenes", self._scene)
            painter.fillRect(self.rect(), theme.translucent(theme.LEAD, 0.45))
