"""The way to the rose window: the window in small, the lead in hand and the terms in force."""

from PySide6.QtGui import QIcon

from worldofpane.ui.actions import Action
from worldofpane.ui.painting.rose import rose
from worldofpane.ui.panels.lights import lights_of
from worldofpane.ui.panels.terms_strip import TermsStrip
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.layouts import column
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.legacy import where_lead_comes_from
from worldofpane.ui.words.numbers import number

_SIDE = 48


class RoseBadge(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self.button = Button("Rose window", Action.ROSE_WINDOW)
        self.button.release_key()
        self.setLayout(column(TermsStrip(session), self.button, spacing=0))

    def refresh(self) -> None:
        campaign = self.game.campaign
        window, lead = campaign.rose, campaign.state.legacy.lead
        if (facts := (window.stamp(), lead, campaign.state.open_depth)) == self._shown:
            return
        self._shown = facts
        lights = [*lights_of(window).values()]
        self.button.setIcon(QIcon(rose(lights, _SIDE, self.devicePixelRatioF())))
        detail = "Reglaze?" if campaign.has_seen_the_ending else f"{number(lead)} lead"
        self.button.setText("Fill a pane" if window.can_fill else detail)
        is_inviting = window.can_fill or campaign.has_seen_the_ending
        self.button.set_tone("magic" if is_inviting else "plain")
        self.button.set_explanation("The rose window", where_lead_comes_from(self.game))
