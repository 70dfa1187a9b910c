"""Pages that show one at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from worldofpane.ui.widgets.layouts import column


class Pages(QWidget):
    """Unlike QStackedWidget it is only as large as the page in view."""

    def __init__(self) -> None:
        super().__init__()
        self.current: QWidget | None = None
        self._column = column()
        self.setLayout(self._column)

    def add(self, *pages: QWidget) -> None:
        for page in pages:
            page.hide()
            self._column.addWidget(page)

    def show_page(self, page: QWidget) -> None:
        if page is self.current:
            return
        # Parked here, the focus does not wander to whichever button happens to come next.
        self.setFocus(Qt.FocusReason.OtherFocusReason)
        if self.current:
            self.current.hide()
        self.current = page
        page.show()
