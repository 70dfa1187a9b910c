"""The two ways off the road before the goal is met."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog

from worldofpane.rules.road.commands import GiveUp, WithdrawAtCastle
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Origin, Outcome
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.windows.dialog import Choice, Question
from worldofpane.ui.words.numbers import number


class WithdrawButton(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._button = Button("Withdraw", Action.END_AT_CASTLE)
        self.setLayout(row(self._button))
        bind(self._button, session, lambda: WithdrawAtCastle(not road.run.withdrawing))

    def refresh(self) -> None:
        run = self._road.run
        prize, leaving = self.game.modes.road_prize(run, Outcome.WITHDREW), run.withdrawing
        pay = f"{number(prize.gold)} gold, {number(prize.experience)} XP"
        is_unpaid = run.origin is Origin.OWN_FILE
        self._button.setText("Stay after all" if leaving else "Withdraw")
        self._button.set_tone("primary" if leaving else "plain")
        self._button.set_detail("unpaid" if is_unpaid else pay)
        self._button.set_explanation(
            "End the run now" if self._road.is_at_castle else "End the run at the castle",
            "A world from your own file pays nothing."
            if is_unpaid
            else f"So far that pays {number(prize.gold)} gold and {number(prize.experience)} "
            f"experience: {self._road.rules.prizes.withdrawal_percent}% of a win.",
        )


class GiveUpButton(View):
    dialog_wanted = Signal(QDialog)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._button = Button("Give up", Action.GIVE_UP)
        self._button.set_explanation("End the run here and now", "It pays nothing.")
        self._button.clicked.connect(self._ask)
        self.setLayout(row(self._button))

    def refresh(self) -> None:
        self._button.set_refusal(self.session.why_not(GiveUp()))

    def _ask(self) -> None:
        give_up = Choice("Give up", Action.GIVE_UP, partial(self.session.do, GiveUp()), "danger")
        words = "The run ends here and pays nothing. Withdrawing at the castle pays part."
        question = Question("Give up this run?", words, Choice("Walk on", Action.BACK), give_up)
        # A battle that began meanwhile would refuse the answer.
        self.session.clock.hold(GiveUp)
        question.finished.connect(self._carry_on)
        self.dialog_wanted.emit(question)

    def _carry_on(self) -> None:
        self.session.clock.release(GiveUp)
