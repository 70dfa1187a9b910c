"""The run itself: the board, the goal, the hand and the battle controls."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QWidget

from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.screens.road.board.board import Board
from worldofpane.ui.screens.road.board.viewport import Viewport
from worldofpane.ui.screens.road.controls import Controls
from worldofpane.ui.screens.road.floor_plan import FloorPlan, Needs, Shape, floor_plan
from worldofpane.ui.screens.road.goal import GoalPanel
from worldofpane.ui.screens.road.hand import Hand
from worldofpane.ui.screens.road.leaving import GiveUpButton
from worldofpane.ui.screens.road.pause_sign import PauseSign
from worldofpane.ui.screens.road.placing import Placing
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.layouts import column, holding, row, stack
from worldofpane.ui.widgets.log import Log
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View

_SPACING = 4
_SMALLEST_BOARD = 140
# What a field of the smallest windows needs, with their frames and a gap.
_FIELD_WIDTH = 548
# In lines of text, the least that each of these is worth showing in.
_STATUS_LINES = 5
_LOG_LINES = 3
_MINIATURE_LINES = 4.6
_SMALLEST_MINIATURE = QSize(72, 27)
_LARGEST_MINIATURE = 190
# The rows of the grid that has the board in it.
_STRIP, _BOARD, _TRAY = range(3)
_IGNORED, _FIXED = QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed


class WalkScreen(View):
    """The board never moves for a battle: the field's panel takes the room of what is beside it."""

    dialog_wanted = Signal(QDialog)

    def __init__(
        self, session: Session, combat: CombatController, road: RingRoad, placing: Placing
    ) -> None:
        super().__init__(session)
        self._road, self._combat, self._placing = road, combat, placing
        self._arranged_for: object = None
        self._field_is_over_board = self._had_no_room = False
        self._board = Board(session, road, placing)
        self._viewport = Viewport(self._board)
        self._hand, self._controls = Hand(session, road, placing), Controls(session, road)
        self._tray = holding(column(self._hand, self._controls, spacing=_SPACING))
        self._tray.setSizePolicy(_IGNORED, _FIXED)
        self._goal, self._log = GoalPanel(session, road), Log(session)
        self._log.setPlaceholderText("Nothing yet. It will come round.")
        self._log.setProperty("narrow", True)
        self._field = FieldPanel(session, combat)
        self._field.miniature.setMinimumSize(_SMALLEST_MINIATURE)
        self._field_frame = Panel(row(self._field, margin=_SPACING))
        self._make_small_buttons()
        self._lay_out()
        self._hand.chosen.connect(self._board.take_keyboard)
        for signal in (placing.changed, combat.changed, self._wants_log.toggled):
            signal.connect(self._refresh_if_shown)
        combat.keep_clear(self._tray)
        combat.surroundings.keep_in_view(self._viewport)

    def _make_small_buttons(self) -> None:
        give_up = GiveUpButton(self.session)
        give_up.dialog_wanted.connect(self.dialog_wanted)
        self._wants_log = Button("Log", Action.SHOW_LOG)
        self._wants_log.setCheckable(True)
        self._wants_log.set_explanation("Show or hide the log", "It takes room from the board.")
        self._views = column(self._viewport.zoom, self._wants_log, spacing=2)
        self._buttons = column((self._views, 1), (give_up, 1), spacing=2)
        self._small_buttons = holding(self._buttons)

    def _lay_out(self) -> None:
        # All in one cell, so that the later ones lie over the board.
        self._layers = QGridLayout()
        self._layers.addWidget(Panel(row(self._viewport, margin=3), sunken=True), 0, 0)
        self._layers.addWidget(PauseSign(self.session), 0, 0, Qt.AlignmentFlag.AlignTop)
        self._layers.setContentsMargins(0, 0, 0, 0)
        self._left = QGridLayout()
        self._left.setSpacing(_SPACING)
        self._left.addWidget(holding(self._layers), _BOARD, 0, 1, 2)
        self._left.setRowStretch(_BOARD, 1)
        self._left.setColumnStretch(0, 1)
        self._right = column((self._log, 1), spacing=_SPACING)
        self._right.addStretch(0)
        self._column = holding(self._right)
        self._column.setSizePolicy(_FIXED, _IGNORED)
        self.setLayout(row((self._left, 1), self._column, spacing=_SPACING))

    def arrive(self) -> None:
        self._board.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        line, world, page = self.fontMetrics().height(), self._road.world, self.size()
        strip = self._goal.strip_height + _SPACING
        needs = Needs(line, self._tray_height(), strip, self._room_for_monsters())
        roomiest = floor_plan(world, page, needs)
        plan = floor_plan(world, page, needs, with_log=self._wants_log.isChecked())
        is_in_miniature = self._is_in_miniature()
        if (state := (plan, roomiest, page, line, strip, is_in_miniature)) != self._arranged_for:
            self._arranged_for = state
            self._arrange_small_buttons(plan, offers_log=roomiest.shape is Shape.WIDE)
            self._arrange(plan)
            self._place_field(plan, is_in_miniature=is_in_miniature)
        # A card on its way to the board needs to see all of it.
        is_in_the_way = self._field_is_over_board and self._placing.card is not None
        has_field = self._road.battle is not None and not is_in_the_way
        takes_room = has_field and not self._field_is_over_board
        spare = self._room_in_column(plan) - self._field_frame.maximumHeight() * takes_room
        is_crowded = plan.shape is Shape.WIDE or spare < _STATUS_LINES * line
        self._goal.setVisible(not (takes_room and is_crowded))
        self._field_frame.setVisible(has_field)
        self._log.setVisible(spare - self._goal.maximumHeight() >= _LOG_LINES * line)

    def _is_in_miniature(self) -> bool:
        """Moving the field's panel may make room for windows, so no room holds for the battle."""
        battle, absence = self._road.battle, self._combat.absence
        if battle is None or absence is Absence.NO_ROOM:
            self._had_no_room = battle is not None
        return absence is not None or self._had_no_room

    def _tray_height(self) -> int:
        return self._hand.row_height + self._controls.row_height + 2 * _SPACING

    def _room_in_column(self, plan: FloorPlan) -> int:
        """For the status, the log and the field."""
        tray = 2 * self._tray_height() if plan.shape is Shape.TALL else 0
        return self.height() - tray - self._small_buttons.sizeHint().height() - 3 * _SPACING

    def _room_for_monsters(self) -> int:
        if not self._combat.shows_windows:
            return 0
        if self.window().isMaximized() or self.window().isFullScreen():
            return _FIELD_WIDTH
        screen, left = self.screen().availableGeometry(), self.mapToGlobal(QPoint()).x()
        if left - screen.left() >= _FIELD_WIDTH:
            return 0
        return max(0, _FIELD_WIDTH - max(0, screen.right() - left - self.width()))

    def _arrange_small_buttons(self, plan: FloorPlan, *, offers_log: bool) -> None:
        is_wide = plan.shape is Shape.WIDE
        self._wants_log.setVisible(offers_log)
        stack(self._views, in_a_row=not is_wide)
        stack(self._buttons, in_a_row=not offers_log)
        self._small_buttons.setSizePolicy(_FIXED if is_wide else _IGNORED, _FIXED)

    def _arrange(self, plan: FloorPlan) -> None:
        is_wide, is_tall = plan.shape is Shape.WIDE, plan.shape is Shape.TALL
        self._column.setFixedWidth(plan.column)
        self._column.setVisible(not is_wide)
        self._goal.set_in_a_row(is_wide)
        for part in (self._hand, self._controls):
            part.set_rows(2 if is_tall else 1)
        moving = (self._goal, self._small_buttons, self._tray)
        self._take_out(*moving, self._field_frame)
        if is_wide:
            self._left.addWidget(self._goal, _STRIP, 0, 1, 2)
            self._left.addWidget(self._small_buttons, _TRAY, 1)
        else:
            self._right.insertWidget(0, self._goal, 20)
            self._right.addWidget(self._small_buttons)
        if is_tall:
            self._right.addWidget(self._tray)
        else:
            self._left.addWidget(self._tray, _TRAY, 0, 1, 1 if is_wide else 2)
        for each in moving:
            each.show()

    def _take_out(self, *widgets: QWidget) -> None:
        for widget in widgets:
            for layout in (self._left, self._layers, self._right):
                layout.removeWidget(widget)

    def _place_field(self, plan: FloorPlan, *, is_in_miniature: bool) -> None:
        """Small and aside while the monsters have windows, or else large and over the board."""
        frame, line, edges = self._field_frame, self.fontMetrics().height(), 2 * _SPACING + 2
        is_wide, least = plan.shape is Shape.WIDE, round(_MINIATURE_LINES * line)
        tiniest = _SMALLEST_MINIATURE.height()
        keys = self._field.height_of_keys(plan.column - edges) + edges
        room = self._room_in_column(plan) - keys
        self._field_is_over_board = is_in_miniature or (not is_wide and room < tiniest)
        self._field.set_in_a_row(is_wide and not self._field_is_over_board)
        if self._field_is_over_board:
            keys = self._field.height_of_keys(self.width() - plan.column - 2 * edges) + edges
            large = min(_LARGEST_MINIATURE, self.height() // 3)
            frame.setFixedHeight(keys + (large if is_in_miniature else 2 * tiniest))
            self._layers.addWidget(frame, 0, 0, Qt.AlignmentFlag.AlignBottom)
            frame.raise_()
        elif is_wide:
            frame.setFixedHeight(self._goal.strip_height)
            self._left.addWidget(frame, _STRIP, 0, 1, 2)
        else:
            frame.setFixedHeight(keys + min(max(least, plan.column // 4), room))
            self._right.insertWidget(self._right.indexOf(self._small_buttons), frame)

    def minimumSizeHint(self) -> QSize:
        # That of the short layout, or a roomy one could never shrink into it.
        return QSize(400, self._tray_height() + _SMALLEST_BOARD)
