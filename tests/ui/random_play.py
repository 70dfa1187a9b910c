"""A player with no plan. It knows no screen, and so it also covers those yet to be written."""

from random import Random
from unittest.mock import patch

from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDrag,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QEnterEvent,
    QHelpEvent,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenuBar,
    QToolTip,
    QWidget,
)
from shiboken6 import isValid

from tests.ui import inspection
from tests.ui.heroes import ODD_NAMES
from worldofpane.storage.saves import state_hash
from worldofpane.ui.preferences import StripMode
from worldofpane.ui.widgets.banner import Topic

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
MOVING_KEYS = ("Tab", "Shift+Tab", "Space", "Return", "Esc", "Left", "Right", "Up", "Down", "End")
STRAY_KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "Del", "Backspace")
# A larger crowd is left to open while play goes on, as it would for a person.
MOST_AWAITED = 12
PATIENCE_MS = 20_000
SETTINGS = {
    "window_cap": (1, 3, 40, 300),
    "strip_mode": (*StripMode, StripMode.NEVER),
    "text_percent": (100, 100, 150),
    "floor": (True, False),
    "narrow_for_dungeons": (True, True, False),
    "muted": (True, False),
    "reduced_motion": (True, False),
    "hints": (True, False),
    "pause_on_road_loot": (True, False),
}


def close_popups():
    while popup := QApplication.activePopupWidget():
        popup.close()


class RandomPlayer:
    """`launch` starts the game again after a quit. Files go nowhere but in `folder`."""

    def __init__(self, launch, player, seed, folder):
        self.player = player
        self._launch, self._folder, self._dice = launch, folder, Random(seed)
        self._moves = {
            self.click_a_button: 30,
            self.press_an_offered_key: 14,
            self.wait: 18,
            self.press_any_key: 8,
            self.click_anywhere: 6,
            self.poke_a_piece: 10,
            self.drag: 5,
            self.hover: 3,
            self.scroll: 1,
            self.type_a_name: 1,
            self.use_the_disclaimer: 1.5,
            self.resize: 1.5,
            self.change_a_setting: 1.5,
            self.use_a_menu: 1.5,
            self.minimise_for_a_while: 0.5,
            self.save_and_load: 0.5,
        }

    def step(self):
        """Make one move, printed so that a failure shows the way to it."""
        if isinstance(self.player.dialog, QFileDialog):
            self.answer_file_dialog()
        else:
            (move,) = self._dice.choices(list(self._moves), self._moves.values())
            print(f"\n{move.__name__}", end=" ")
            move()
        close_popups()
        self.player.settle()
        if self.player.has_quit:
            assert not inspection.piece_windows()
            assert not self.player.disclaimer.isVisible()
            self.player = self._launch()
        self.inspect()

    # What must hold after every move

    def inspect(self):
        player = self.player
        assert player.disclaimer.isVisible()
        assert player.window.banner.text(Topic.SAVING) is None
        self._await_the_right_windows()
        if isinstance(player.dialog, QFileDialog):
            return
        controls = inspection.controls(player.front)
        assert any(each.isEnabled() for each in controls)
        faults = inspection.shared_keys(player.front)
        faults += inspection.unexplained([*controls, *inspection.piece_windows()[:MOST_AWAITED]])
        assert not faults, faults

    def _await_the_right_windows(self):
        deadline = QDeadlineTimer(PATIENCE_MS)
        while True:
            entitled, due = inspection.entitled_to_windows(self.player)
            tokens = [each.token for each in inspection.piece_windows() if not each.dying]
            shown = [token.piece for token in tokens if not token.is_pop_up]
            is_complete = len(shown) == len(set(shown)) == due or due > MOST_AWAITED
            if is_complete and entitled.issuperset(shown):
                return
            assert not deadline.hasExpired(), f"Windows for {shown}, not for {due} of {entitled}"
            QTest.qWait(1)

    # Moves

    def click_a_button(self):
        buttons = [each for each in self.player.visible(QAbstractButton) if each.isEnabled()]
        QTest.mouseClick(self._pick(buttons), LEFT)

    def press_an_offered_key(self):
        claims = inspection.live_keys(self.player.front)
        keys = [key for key, (owner, *_) in claims.items() if not owner.startswith("menu")]
        self.player.press(self._pick(sorted(keys) or MOVING_KEYS))

    def press_any_key(self):
        self.player.press(self._pick(self._dice.choice([MOVING_KEYS, MOVING_KEYS, STRAY_KEYS])))

    def wait(self):
        if self.player.shell.in_play:
            if self.player.session.clock.paused and self._dice.random() < 0.5:
                self.player.click("Play on", within=self.player.disclaimer)
            # In batches, as the clock gives them at top speed.
            for _ in range(self._pick((1, 2, 5, 15))):
                if self.player.session.clock.running:
                    self.player.session.advance(self._dice.randint(1, 20))

    def click_anywhere(self):
        widget, point = self._spot()
        click = self._dice.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        button = self._dice.choice([LEFT, LEFT, Qt.MouseButton.RightButton])
        # The context menus of Qt's scroll bars and spin boxes do not return until they are closed.
        closer = QTimer(timeout=close_popups)
        closer.start()
        click(self._handle, button, NO_MODIFIER, widget.mapTo(self.player.front, point))

    def drag(self):
        handle, front = self._handle, self.player.front
        spots = self._spot(lambda each: getattr(each, "picture", None)), self._spot()
        start, end = (widget.mapTo(front, point) for widget, point in spots)
        QTest.mousePress(handle, LEFT, NO_MODIFIER, start)
        with patch.object(QDrag, "exec", lambda drag, _: self._carry(drag)):
            for point in ((start + end) / 2, end):
                QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, LEFT, NO_MODIFIER, end)

    def _carry(self, drag):
        """What a desktop does with a drag, which the offscreen platform does not."""
        if self._dice.random() < 0.3:
            self.wait()
        widget, spot = self._spot(QWidget.acceptDrops)
        point = QPointF(spot)
        load = Qt.DropAction.MoveAction, drag.mimeData(), LEFT, NO_MODIFIER
        arrival = QDragEnterEvent(point, *load)
        QApplication.sendEvent(widget, arrival)
        if arrival.isAccepted():
            QApplication.sendEvent(widget, QDragMoveEvent(point, *load))
            QApplication.sendEvent(widget, QDropEvent(point, *load))

    def hover(self):
        widget, point = self._spot()
        QTest.mouseMove(self._handle, widget.mapTo(self.player.front, point))
        if isValid(widget):
            ask = QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point))
            QApplication.sendEvent(widget, ask)
        QToolTip.hideText()

    def scroll(self):
        widget, point = self._spot()
        turn = QPoint(0, self._dice.choice([-360, -120, 120]))
        places = QPointF(point), QPointF(widget.mapToGlobal(point))
        keys = Qt.MouseButton.NoButton, NO_MODIFIER
        wheel = QWheelEvent(*places, QPoint(), turn, *keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(widget, wheel)

    def type_a_name(self):
        if fields := self.player.visible(QLineEdit):
            field = self._dice.choice(fields)
            field.selectAll()
            field.insert(self._pick((*ODD_NAMES, "", " ", "7", "W" * 41)))

    def poke_a_piece(self):
        windows = sorted(inspection.piece_windows(), key=lambda each: each.token.piece.id)
        gesture = self._pick(("click", "close", "close", "hover", "throw", "throw"))
        share, way = self._dice.random(), QPoint(*self._dice.choices(range(-350, 350), k=2))
        if not windows:
            return
        living = [each for each in windows if not each.dying] or windows
        window = living[int(share * len(living))]
        if gesture == "click":
            QTest.mouseClick(window, LEFT)
        elif gesture == "throw":
            start = window.rect().center()
            QTest.mousePress(window, LEFT, NO_MODIFIER, start)
            QTest.mouseMove(window, start + way)
            QTest.mouseRelease(window, LEFT, NO_MODIFIER, start)
        elif gesture == "close":
            QApplication.sendEvent(window.windowHandle(), QCloseEvent())
        else:
            QApplication.sendEvent(window, QEnterEvent(QPointF(), QPointF(), QPointF()))

    def use_the_disclaimer(self):
        notice = self.player.disclaimer
        QApplication.sendEvent(notice.windowHandle(), QCloseEvent())
        buttons = [notice.pause_button, notice.hide_button] * 5 + [notice.quit_button]
        QTest.mouseClick(self._pick(buttons), LEFT)

    def resize(self):
        width, height = self._pick(((1, 1), (900, 640), (1366, 700), (881, 1000)))
        self.player.window.resize(width, height)

    def change_a_setting(self):
        option = self._pick(tuple(SETTINGS))
        self.player.shell.preferences.change(**{option: self._pick(SETTINGS[option])})

    def use_a_menu(self):
        actions = self.player.window.menus.findChildren(QAction)
        self._pick([each for each in actions if each.text() and not each.menu()]).trigger()

    def minimise_for_a_while(self):
        self.player.window.showMinimized()
        self.player.settle()
        self.wait()
        self._await_the_right_windows()
        self.player.window.showNormal()

    def save_and_load(self):
        player = self.player
        if player.shell.in_play and player.shell.in_play.saver:
            before = state_hash(player.game.state)
            player.window.menus.title.trigger()
            player.settle()
            latest = player.library.listing()[0]
            assert state_hash(player.library.load(latest.hero_id).game.state) == before
            player.click("Continue")

    def answer_file_dialog(self):
        dialog, files = self.player.dialog, sorted(self._folder.iterdir())
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            files = [self._folder / f"{len(files)}.json"]
        if not files or self._dice.random() < 0.3:
            dialog.reject()
            return
        self.player.choose_file(self._pick(files))

    @property
    def _handle(self):
        return self.player.front.windowHandle()

    def _spot(self, is_preferred=None):
        """A point on a widget. Large ones, such as boards, get more than their share."""
        menus = self.player.window.menus
        widgets = [
            each
            for each in self.player.visible(QWidget)
            if not (isinstance(each, QMenuBar) or menus.isAncestorOf(each))
            and (not each.layout() or inspection.takes_tab(each))
            and not each.visibleRegion().isEmpty()
        ]
        widgets = list(filter(is_preferred, widgets)) or widgets
        sizes = [1 + (each.width() * each.height()) ** 0.5 for each in widgets]
        (widget,) = self._dice.choices(widgets, sizes)
        across, down = self._dice.random(), self._dice.random()
        seen = widget.visibleRegion().boundingRect()
        point = seen.topLeft() + QPoint(int(across * seen.width()), int(down * seen.height()))
        print(inspection.label_of(widget), point.toTuple(), end=" ")
        return widget, point

    def _pick(self, choices):
        choice = choices[int(self._dice.random() * len(choices))]
        print(choice.text() if hasattr(choice, "text") else choice, end=" ")
        return choice
