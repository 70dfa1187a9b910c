"""The hero's bars, which are all that is left of the character panel in a narrow window."""

from worldofpane.rules.hero.stats import Sheet, Stat
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.sheet import explain


class Vitals(View):
    """Level, gold, health, mana and experience. `folded`, they take two rows."""

    def __init__(self, session: Session, *, folded: bool = False) -> None:
        super().__init__(session)
        self._explained: Sheet | None = None
        self._purse = Label(style="quiet", wrap=not folded)
        self.health = Bar("Health", theme.HEALTH)
        self._mana = Bar("Mana", theme.MANA)
        self._experience = Bar("XP", theme.EXPERIENCE, slim=True)
        if folded:
            bars = row((self.health, 1), (self._mana, 1), spacing=4)
            layout = column(bars, row((self._experience, 1), self._purse), spacing=2)
        else:
            layout = column(self._purse, self.health, self._mana, self._experience, spacing=4)
        self.setLayout(layout)

    def refresh(self) -> None:
        hero = self.game.character
        body, growth = hero.body, hero.growth
        needed = hero.book.rules.levelling.experience_to_leave(growth.level)
        self._purse.setText(f"Level {growth.level} · {number(growth.gold)}\u00a0gold")
        self.health.show_value(body.health, body.profile.max_health)
        self._mana.show_value(body.mana, body.profile.max_mana)
        self._experience.show_value(growth.experience, needed)
        if hero.sheet is not self._explained:
            self._explained = hero.sheet
            self._explain(needed)

    def _explain(self, needed: int) -> None:
        hero, content = self.game.character, self.game.content
        sheet, rules = hero.sheet, hero.book.rules
        returns = f"{sheet[Stat.MANA_REGEN]} returns every {rules.mana_every_seconds} s."
        self.health.setToolTip(tooltip(*explain(sheet, Stat.MAX_HEALTH, content)))
        self._mana.setToolTip(tooltip(*explain(sheet, Stat.MAX_MANA, content), returns))
        next_level = f"Level {hero.growth.level + 1} comes at {number(needed)} experience"
        gain = explain(sheet, Stat.EXPERIENCE_GAIN, content)
        self._experience.setToolTip(tooltip(next_level, *gain))
        self._purse.set_explanation("Kills pay gold", *explain(sheet, Stat.GREED, content))
