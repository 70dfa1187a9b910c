"""The page that shows a hero's build, and lets one from an older save change calling."""

from functools import partial

from attrs import evolve

from worldofpane.rules.campaign.build_commands import ChangeCalling, KeepCalling
from worldofpane.rules.campaign.prospects import picks_to_fuse
from worldofpane.rules.hero.stats import GearSlot, Sheet
from worldofpane.rules.values import LookId
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.card import Card, Exhibit, Spread
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import reading
from worldofpane.ui.words import builds
from worldofpane.ui.words.card import Face


class BuildPage(Page):
    takes_the_width = True

    def __init__(self, session: Session) -> None:
        book = session.game.content.hero
        self._shown: tuple[Sheet, bool, LookId] | None = None
        self._wanted = session.game.hero.look
        self._choices = {
            look: Card(Action.CHANGE_CALLING.nth(place)) for place, look in enumerate(book.callings)
        }
        self._change = Button("", Action.CONFIRM_CALLING, "primary")
        self._change.set_explanation("Settle your calling", "The choice is not offered again.")
        self._callings = Spread(list(self._choices.values()), is_roomy=True)
        self._own, self._etchings, self._fusions = (
            Spread([Exhibit() for _ in range(count)], is_roomy=True)
            for count in (2, len(GearSlot), len(book.fusions))
        )
        offer = "You chose your look before it meant anything. You may change it once, for free."
        self._retraining = holding(
            column(row((Label(offer, "notice", wrap=True), 1), self._change), self._callings)
        )
        body = holding(
            column(
                self._retraining,
                self._own,
                Label("Etchings", "heading"),
                self._etchings,
                Label("Fusions", "heading"),
                self._fusions,
                None,
            )
        )
        super().__init__(session, "Your build", reading(body, "Your build"))
        for look, card in self._choices.items():
            card.setCheckable(True)
            card.clicked.connect(partial(self._consider, look))
        bind(self._change, session, self._decision)

    def refresh(self) -> None:
        game, content, hero = self.game, self.game.content, self.game.hero
        state = (game.campaign.character.sheet, hero.may_change_calling, self._wanted)
        if state == self._shown:
            return
        self._shown = state
        self._retraining.setVisible(hero.may_change_calling)
        self._own.setVisible(not hero.may_change_calling)
        self._callings.deal([self._calling(look) for look in self._choices])
        for look, card in self._choices.items():
            card.setChecked(look == self._wanted)
        verb = "Remain" if self._wanted == hero.look else "Become"
        self._change.setText(f"{verb} a {content.hero.callings[self._wanted].name}")
        self._own.deal([evolve(self._calling(hero.look), footnote=""), builds.knack_face(game)])
        self._etchings.deal([self._etching(slot) for slot in GearSlot])
        away = {key: picks_to_fuse(game.campaign, key) for key in content.hero.fusions}
        nearest_first = sorted(away, key=lambda key: (away[key] is None, away[key]))
        self._fusions.deal([builds.fusion_face(game, key) for key in nearest_first])

    def _decision(self) -> ChangeCalling | KeepCalling:
        return KeepCalling() if self._wanted == self.game.hero.look else ChangeCalling(self._wanted)

    def _consider(self, look: LookId) -> None:
        self._wanted, self._shown = look, None
        self._change.set_refusal(self.session.why_not(self._decision()))
        self.refresh()

    def _calling(self, look: LookId) -> Face:
        face, level = builds.calling_face(self.game.content, look), self.game.hero.growth.level
        starts = self.game.content.hero.callings[look].level
        own = "Your calling" if level >= starts else f"From level {starts}"
        return evolve(face, sort=own) if look == self.game.hero.look else face

    def _etching(self, slot: GearSlot) -> Face:
        hero, content = self.game.hero, self.game.content
        if key := hero.etchings.get(slot):
            return builds.etching_face(content, key)
        line = content.hero.rules.gear[slot]
        return Face(
            picture=("gear", f"{slot}_{line.tier(hero.gear[slot])}"),
            name="Not etched",
            sort=line.label,
            effect="Bosses, elites and some chests offer etchings.",
        )
