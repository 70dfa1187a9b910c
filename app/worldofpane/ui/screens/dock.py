"""Shares the middle of the main window between the page and the drawer of rewards."""

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.panels.level_up import LevelUpDrawer
from worldofpane.ui.screens.dungeon import DungeonScreen
from worldofpane.ui.widgets.panel import Pages, scrolling

_GAP = 4
# Of the height.
_USUAL_SHARE = 0.55


class Dock(QWidget):
    """The drawer lies under the page. In a dungeon with no room for both it covers the
    miniature, whose keys still work, and never the row with the potion. Any other page that
    has no room keeps its size, and the drawer slides over it.
    """

    # While it covers the field, it needs all the height that can be spared.
    covering_changed = Signal(bool)

    def __init__(self, pages: Pages, drawer: LevelUpDrawer, dungeon: DungeonScreen) -> None:
        super().__init__()
        self._pages, self._drawer, self._dungeon = pages, drawer, dungeon
        self._area = scrolling(pages)
        self._is_narrow = self._is_covering = False
        for part in (self._area, drawer):
            part.setParent(self)
        drawer.refilled.connect(self._arrange)
        for watched in (drawer, pages):
            watched.installEventFilter(self)

    def set_narrow(self, narrow: bool) -> None:
        self._is_narrow = narrow
        self._drawer.set_narrow(narrow)
        self._cover(False)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return self._area.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.ShowToParent, kinds.HideToParent, kinds.LayoutRequest):
            self._arrange()
        return False

    def _cover(self, covers: bool) -> None:
        if covers != self._is_covering:
            self._is_covering = covers
            self._dungeon.make_way(covers)
            self.covering_changed.emit(covers)

    def _page_height(self, width: int) -> int:
        """The least at which the page does not scroll."""
        return max(self._pages.minimumSizeHint().height(), self._pages.heightForWidth(width))

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        if self._drawer.isHidden():
            self._cover(False)
            self._area.setGeometry(self.rect())
            return
        least, most = self._drawer.heights(width)
        covers, share = False, round(height * _USUAL_SHARE)
        if self._pages.current is self._dungeon:
            share = min(share, height - self._dungeon.height_with_field - _GAP)
            # Once it covers it stays, or the height that it is then given would change its mind.
            covers = self._is_covering or share < (most if self._is_narrow else least)
        else:
            share = min(share, height - self._page_height(width) - _GAP)
        self._cover(covers)
        if covers:
            self._area.setGeometry(self.rect())
            self._drawer.setGeometry(0, 0, width, height - self._dungeon.controls_height - _GAP)
        elif share < least:
            taken = min(most, height)
            self._area.setGeometry(self.rect())
            self._drawer.setGeometry(0, height - taken, width, taken)
        else:
            taken = min(most, share)
            self._area.setGeometry(0, 0, width, height - taken - _GAP)
            self._drawer.setGeometry(0, height - taken, width, taken)
