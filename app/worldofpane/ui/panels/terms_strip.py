"""The harsher terms that this campaign is played on."""

from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.legacy import term_lines

_SIDE = 26


class TermsStrip(View):
    """The terms cannot change within a campaign, so it is made once."""

    def __init__(self, session: Session, caption: str = "") -> None:
        super().__init__(session)
        content, signed = self.game.content, self.game.campaign.state.legacy.terms
        seals = []
        for key in signed:
            term, seal = content.legacy.terms[key], Picture("terms", key, _SIDE)
            lines = (*term_lines(term, content), f"+{term.lead_percent}% lead")
            seal.setMinimumWidth(0)
            seal.setToolTip(tooltip(f"Term: {term.name}", *lines))
            seal.setAccessibleName(f"Term: {term.name}")
            seal.setAccessibleDescription("\n".join(lines))
            seals.append(seal)
        label = [Label(f"{caption} ", "quiet")] if caption else []
        self.setLayout(row(*label, *((seal, 9) for seal in seals), None, spacing=0))
        self.setAccessibleName("This campaign's terms")
        if not signed:
            self.hide()
