"""The running account of a battle."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from worldofpane.rules.battle.events import Attacked, BattleBegan, BattleWon, Hurt
from worldofpane.rules.campaign.events import ExpeditionBegan
from worldofpane.rules.hero.events import Earned, LevelledUp
from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import (
    CardArrived,
    CardCashed,
    CardPushedOut,
    ItemArrived,
    ItemPushedOut,
)
from worldofpane.rules.values import BuildingId
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.words.narration import (
    Line,
    Mood,
    narrate,
    narrate_cards,
    narrate_hit,
    narrate_overflow,
)
from worldofpane.ui.words.numbers import number

MOST_LINES = 200
# One blow can break dozens of a horde. Past this many lines at once, only news and spoils are kept.
_MOST_AT_ONCE = 8
_INKS = {
    Mood.QUIET: theme.QUIET,
    Mood.PLAIN: theme.TEXT,
    Mood.MAGIC: theme.MAGIC,
    Mood.GOOD: theme.GOOD,
    Mood.BAD: theme.WARNING,
    Mood.NEWS: theme.GOLD,
    Mood.URGENT: theme.GOLD,
}


def _is_always_kept(line: Line, event: Event) -> bool:
    return line.mood is Mood.NEWS or isinstance(event, ItemArrived | ItemPushedOut | CardCashed)


class Log(QPlainTextEdit):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._game = session.game
        self._pending: list[Line] = []
        self._hit: Attacked | None = None
        self._gold = self._experience = 0
        self._has_won = False
        # Several of these may come at once, and make one line.
        self._cards: list[BuildingId] = []
        self._overflow: list[CardPushedOut] = []
        self._latest_level: Line | None = None
        self._is_following = True
        self.setReadOnly(True)
        self.setPlaceholderText("Nothing to report. It will not last.")
        self.setMaximumBlockCount(MOST_LINES)
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(48)
        self.setAccessibleName("Log")
        self.setAccessibleDescription("What has happened, latest last")
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        session.happened.connect(self._note)
        session.changed.connect(self._write_pending)

    def _note(self, event: Event) -> None:
        if (line := self._line_for(event)) is None:
            return
        if isinstance(event, LevelledUp):
            self._latest_level = line
        elif len(self._pending) < _MOST_AT_ONCE or _is_always_kept(line, event):
            self._pending.append(line)

    def _line_for(self, event: Event) -> Line | None:
        """Some lines take several events to make."""
        hit, self._hit = self._hit, None
        match event:
            case ExpeditionBegan():
                self.clear()
            case Attacked(hit=True):
                self._hit = event
            case Hurt() if hit:
                return narrate_hit(hit, event, self._game)
            case Earned():
                self._gold += event.gold
                self._experience += event.experience
            case CardArrived():
                self._cards.append(event.card.kind)
                return None
            case CardPushedOut():
                self._overflow.append(event)
                return None
            case BattleWon():
                self._has_won = True
            case BattleBegan():
                self._total_victory()
                self._gold = self._experience = 0
        return narrate(event, self._game)

    def _total_victory(self) -> None:
        """Left until the batch is over, since the road pays only after the last blow."""
        if self._has_won:
            self._has_won = False
            won = f"{number(self._gold)} gold and {number(self._experience)} experience"
            self._pending.append(Line(f"Victory: {won}.", Mood.GOOD))

    def _write_pending(self) -> None:
        if self._cards:
            self._pending.append(narrate_cards(self._cards, self._game))
        if self._overflow:
            self._pending.append(narrate_overflow(self._overflow, self._game))
        if self._latest_level:
            self._pending.append(self._latest_level)
        self._cards, self._overflow, self._latest_level = [], [], None
        self._total_victory()
        if not self._pending:
            return
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in self._pending:
            ink = QTextCharFormat()
            ink.setForeground(_INKS[line.mood])
            if not cursor.atStart():
                cursor.insertBlock()
            cursor.insertText(line.text, ink)
        cursor.endEditBlock()
        self._pending.clear()
        self._follow()

    def _note_scrolling(self) -> None:
        bar = self.verticalScrollBar()
        self._is_following = bar.sliderPosition() >= bar.maximum()

    def _follow(self) -> None:
        """Also called when the range grows, since wrapped lines are counted late."""
        if self._is_following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
