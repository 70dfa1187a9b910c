"""A hero left alone on standing orders, in game time that passes as fast as the UI allows."""

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtTest import QTest

from tests.ui.census import calm_down
from tests.ui.heroes import load_hero
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.clock import LONGEST_CATCH_UP_MS, SPEEDS, TICK_MS
from worldofpane.ui.saving.saver import AUTOSAVE_MS
from worldofpane.ui.shell.stand_ins import SILL_STRIDE
from worldofpane.ui.widgets.log import Log

# The most that the clock ever gives at once, and the ticks between autosaves, at top speed.
BATCH = LONGEST_CATCH_UP_MS * SPEEDS[-1] // TICK_MS
AUTOSAVE_TICKS = AUTOSAVE_MS * SPEEDS[-1] // TICK_MS
PATIENCE_MS = 60_000


class Night:
    """The hero fights in the dungeon whose key on the map is `dungeon`."""

    def __init__(self, player, dungeon):
        self.player, self._dungeon = player, dungeon
        self.windows_opened = 0
        # Each expedition clears the log, so its length at the end says little.
        self.longest_log = 0
        load_hero(player, "journeyman")
        if player.session.awaiting_resume:
            player.click("Resume")
            player.click("Play on")
        player.click("Orders")
        player.click("Use sensible orders")
        player.click("Back")
        Night.come_home(self)

    @property
    def log_lines(self):
        return max(log.blockCount() for log in self.player.window.findChildren(Log))

    @property
    def save_bytes(self):
        library = self.player.library
        return library.path(library.listing()[0].hero_id).stat().st_size

    def play(self, minutes):
        player = self.player
        for tick in range(0, round(minutes * 60 * TICKS_PER_SECOND), BATCH):
            if self._is_waiting_for_the_player:
                player.press(self._dungeon, "E")
            before = set(player.combat.desktop.views.values())
            player.session.advance(BATCH)
            self._await_windows()
            self.windows_opened += len(set(player.combat.desktop.views.values()) - before)
            self.longest_log = max(self.longest_log, self.log_lines)
            if tick % AUTOSAVE_TICKS == 0:
                player.shell.in_play.saver.timer.timeout.emit()

    def come_home(self):
        """To the map, rested, with every window gone: the state in which counts compare."""
        player = self.player
        state = player.game.state.campaign
        player.wait_until(lambda: state.expedition or self._is_waiting_for_the_player)
        if state.expedition:
            if state.expedition.withdrawing:
                player.click("Stay after all")
            player.click("Withdraw")
        player.wait_until(lambda: not state.expedition)
        if state.returning_to:
            player.click("Stay here")
        player.wait_until(lambda: self._is_waiting_for_the_player)
        player.press("Ctrl+S")
        calm_down(player)

    @property
    def _is_waiting_for_the_player(self):
        game = self.player.game
        is_busy = game.is_under_way or game.state.campaign.returning_to
        return game.hero.is_battle_ready and not is_busy

    def _await_windows(self):
        deadline = QDeadlineTimer(PATIENCE_MS)
        self.player.settle()
        while self.player.combat.desktop.to_open:
            assert not deadline.hasExpired(), "The enemies' windows did not open."
            QTest.qWait(1)


class NightOnTheSill(Night):
    """Every frame of 1× is drawn, and nobody touches the game from first to last."""

    def __init__(self, player, dungeon):
        super().__init__(player, dungeon)
        player.press(dungeon, "E", "Ctrl+B")
        calm_down(player)

    def come_home(self):
        """The hero stays out. Only the last piece of news is waited out, so that counts compare."""
        calm_down(self.player)

    def play(self, minutes):
        player = self.player
        for tick in range(0, round(minutes * 60 * TICKS_PER_SECOND), SILL_STRIDE):
            assert player.session.clock.running
            player.session.advance(SILL_STRIDE)
            player.settle()
            self.windows_opened += len(player.combat.desktop.views)
            if tick % (AUTOSAVE_MS // TICK_MS) == 0:
                player.shell.in_play.saver.timer.timeout.emit()
