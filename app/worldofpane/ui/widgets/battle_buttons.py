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
from worldofpane.ui.words.sheet import sources, spell_line


class MagicButton(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._button = Button("Magic", Action.MAGIC, "magic")
        self._explained: Sheet | None = None
        self.setLayout(row(self._button))
        bind(self._button, session, lambda: SetStance(self._other_stance()))

    def refresh(self) -> None:
        hero = self.game.character
        self._button.setText(f"{self.game.hero.stance.title()} magic")
        self._button.set_detail(f"{hero.casting.chance(hero.body)}% a turn")
        if hero.sheet is not self._explained:
            self._explained = hero.sheet
            self._button.set_explanation(
                f"{self.game.hero.stance.title()} magic. Press for {self._other_stance()}",
                "After each attack you roll to cast one of these:",
                *(spell_line(hero, spell) for _, spell in hero.casting.spells),
                "The chance falls with your mana, and never passes 100%.",
                f"At full mana it adds up to {hero.sheet[Stat.CAST_CHANCE]}%:",
                *sources(hero.sheet, Stat.CAST_CHANCE, self.game.content),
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
        hero = self.game.character
        self._button.set_detail(f"+{hero.potion_heals} · {hero.potions} left")
        self._button.set_explanation(
            f"A potion heals {hero.potion_heals}",
            f"That is about {hero.potion_heals / hero.body.profile.max_health:.0%} of max health, "
            f"at a potion power of {hero.sheet[Stat.POTION_POWER]}%.",
            "It also ends a rest at once.",
        )
