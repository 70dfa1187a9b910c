"""The buttons for magic and potions, which every mode has."""

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.hero.commands import DrinkPotion, SetStance
from worldofpane.rules.hero.stats import Sheet, Stat
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import stats


class MagicButton(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._button = Button("Magic", Action.MAGIC, "magic")
        self._explained: Sheet | None = None
        self.setLayout(row(self._button))
        bind(self._button, session, lambda: SetStance(self._other_stance()))

    def refresh(self) -> None:
        mode = self.game.mode
        self._button.setText(f"{self.game.hero.stance.title()} magic")
        self._button.set_detail(f"{mode.casting.chance(mode.body)}% a turn")
        if mode.sheet is not self._explained:
            self._explained = mode.sheet
            self._button.set_explanation(
                f"{self.game.hero.stance.title()} magic. Press for {self._other_stance()}",
                "After each attack you roll to cast one of these:",
                *(stats.spell_line(mode, spell) for _, spell in mode.casting.spells),
                "The chance falls with your mana, and never passes 100%.",
                f"At full mana it adds up to {mode.sheet[Stat.CAST_CHANCE]}%:",
                *stats.sources(mode.sheet, Stat.CAST_CHANCE),
            )

    def _other_stance(self) -> Stance:
        return Stance.HEALING if self.game.hero.stance is Stance.OFFENSIVE else Stance.OFFENSIVE


class PotionButton(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._button = Button("Drink potion", Action.DRINK, "danger")
        self.setLayout(row(self._button))
        bind(self._button, session, DrinkPotion)

    def refresh(self) -> None:
        mode = self.game.mode
        self._button.set_detail(f"+{mode.potion_heals} · {mode.potions} left")
        self._button.set_explanation(
            f"A potion heals {mode.potion_heals}",
            f"That is about {mode.potion_heals / mode.body.profile.max_health:.0%} of max health, "
            f"at a potion power of {mode.sheet[Stat.POTION_POWER]}%.",
            "It also ends a rest at once.",
        )
