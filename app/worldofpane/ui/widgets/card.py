"""The large card on which a reward is offered, and the spread that lays several out."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Keyed
from worldofpane.ui.painting.card import Handling, draw_card
from worldofpane.ui.painting.card_plans import GAP, Plans, plans_for
from worldofpane.ui.painting.card_setting import CUTS, Cut, Setting, Shape, set_card
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.words.card import Face

# In pixels, at the usual size of text.
_USUAL_LINE = 16
_BLANK = Face(picture=("items", ""), name="")
_USUAL_WIDTH_IN_LINES = 13


class Card(Button):
    """It takes the grandest cut that fits, and never asks for less room than the tightest needs.

    Bind, refuse and check it like any button.
    """

    def __init__(self, action: Keyed | None = None, face: Face | None = None) -> None:
        super().__init__("", action)
        self.face = _BLANK
        # A spread gives all its cards the same one.
        self.cut: Cut | None = None
        self.one_at_a_time = True
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(_growing())
        if face:
            self.show_face(face)

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self.setText(face.name)
            self.set_explanation(face.name, *face.lines)
            self.updateGeometry()
            self.update()

    @property
    def setting(self) -> Setting:
        cut = self.cut or plans_for([self.face], self.width()).best_within(self.height()).cut
        return set_card(self.face, self.width(), cut)

    def sizeHint(self) -> QSize:
        width = _USUAL_WIDTH_IN_LINES * self.fontMetrics().height()
        return QSize(width, set_card(self.face, width, CUTS[1]).height)

    def minimumSizeHint(self) -> QSize:
        return QSize(8 * self.fontMetrics().height(), 0)

    def heightForWidth(self, width: int) -> int:
        return plans_for([self.face], width).tightest.height

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = theme.MAGIC if self.hasFocus() else theme.GOLD if self.isChecked() else None
        how = Handling(
            self.isEnabled(), self.isEnabled() and self.underMouse(), self.isDown(), ring
        )
        with QPainter(self) as painter:
            draw_card(painter, self.rect(), self.face, self.setting, how)
            self._draw_tags(painter)

    def _draw_tags(self, painter: QPainter) -> None:
        corner = QPointF(1, 1)
        if self.cut and self.cut.shape is not Shape.ABOVE:
            # At a large size of text they would hide the picture.
            share = min(1, _USUAL_LINE / self.fontMetrics().height())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(share, share)
        if self.key and self.shows_key:
            draw_tag(painter, QRectF(corner, tag_size(self.key)), self.key)
            corner += QPointF(0, tag_size(self.key).height() + 2)
        if self.isChecked():
            draw_tag(painter, QRectF(corner, tag_size("✓")), "✓", theme.GOLD, theme.LEAD)


class Exhibit(QWidget):
    """A card that is only to be read. It takes its size from its spread."""

    def __init__(self) -> None:
        super().__init__()
        self.face, self.cut = _BLANK, CUTS[-1]

    def show_face(self, face: Face) -> None:
        self.face = face
        self.setToolTip(tooltip(face.name, *face.lines))
        self.setAccessibleName(face.name)
        self.setAccessibleDescription("\n".join(face.lines))

    @property
    def setting(self) -> Setting:
        return set_card(self.face, self.width(), self.cut)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_card(painter, self.rect(), self.face, self.setting, Handling())


Shown = TypeVar("Shown", bound=Card | Exhibit)


class Spread(QWidget, Generic[Shown]):
    """Cards side by side, in two rows or one under another: whichever lets them be grandest.

    On a page that scrolls it `is_roomy`, and asks for the height that reads best, not the least.
    """

    def __init__(self, cards: Sequence[Shown], *, is_roomy: bool = False) -> None:
        super().__init__()
        self._is_roomy = is_roomy
        self.cards = tuple(cards)
        self._dealt = self.cards
        for card in self.cards:
            card.setParent(self)
        self.setSizePolicy(_growing())

    def deal(self, faces: Sequence[Face]) -> None:
        """A face for each card, from the first. Those left over are hidden."""
        self._dealt = self.cards[: len(faces)]
        for card, face in zip(self._dealt, faces, strict=True):
            card.show_face(face)
        for card in self.cards:
            card.setVisible(card in self._dealt)
        self._rearrange()

    def grand_height(self, width: int) -> int:
        """Beyond which the cards would only be emptier."""
        plans = self._plans(width)
        return (plans.roomy if self._is_roomy else plans.grandest).height

    def heightForWidth(self, width: int) -> int:
        plans = self._plans(width)
        return (plans.roomy if self._is_roomy else plans.tightest).height

    def sizeHint(self) -> QSize:
        width = min(4, len(self._dealt)) * _USUAL_WIDTH_IN_LINES * self.fontMetrics().height()
        return QSize(width, self.grand_height(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(10 * self.fontMetrics().height(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._rearrange()

    def _plans(self, width: int) -> Plans:
        return plans_for((card.face for card in self._dealt), width)

    def _rearrange(self) -> None:
        self.updateGeometry()
        self._arrange()

    def _arrange(self) -> None:
        plans = self._plans(self.width())
        plan = plans.roomy if self._is_roomy else plans.best_within(self.height())
        # A little slack is shared out. A lot would leave the cards hollow.
        slack = min(max(0, self.height() - plan.height), plan.height // 5)
        top = max(0, self.height() - plan.height - slack) // 2
        for index, height in enumerate(plan.rows):
            grown = height + slack // len(plan.rows)
            for place, card in enumerate(self._dealt[index * plan.columns :][: plan.columns]):
                card.cut = plan.cut
                card.setGeometry(place * (plan.width + GAP), top, plan.width, grown)
                card.update()
            top += grown + GAP


def _growing() -> QSizePolicy:
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    policy.setHeightForWidth(True)
    return policy
