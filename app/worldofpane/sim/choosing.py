"""Which passive and which etching a bot takes. It has a player's opinions, and a little whim."""

from worldofpane.rules.campaign import prospects
from worldofpane.rules.campaign.build_commands import DeclineEtchings, TakeEtching
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.values import EtchingId, PassiveId
from worldofpane.sim.habits import Attention, Habits

# What it thinks of each passive. One that it has never heard of is middling.
_OPINIONS = {
    "muscle_band": 30,
    "lucky_egg": 30,
    "leftovers": 22,
    "glass_cutter": 18,
    "toffee_hammer": 18,
    "prism": 15,
    "pigeon_spikes": 12,
    "suction_cup": 12,
    "magnet": 4,
    "amulet_coin": 4,
}
_MIDDLING = 10
# For a fusion that is one pick away. It falls with each pick more.
_A_FUSION = 18
# For an etching: each step of rarity, and how far its whim can go.
_A_RARITY = 10
_WHIM = 16


class Chooser:
    def __init__(
        self, game: Game, attention: Attention, habits: Habits, taste: list[PassiveId], whim: Dice
    ) -> None:
        self._game = game
        self._habits = habits
        self._drags = attention is Attention.ATTENTIVE
        self._whim = whim
        # Every passive, the favourite first.
        self._taste = taste
        self._fancies = {etching: whim.below(_WHIM) for etching in game.content.hero.etchings}

    def pick(self) -> PickPassive | None:
        allowed = [each for each in self._game.hero.growth.offer if self._may_pick(each)]
        if not allowed:
            return None
        if self._habits.chooses_at_random:
            return PickPassive(self._whim.choice(allowed))
        return PickPassive(max(allowed, key=self._worth_of_pick))

    def etch(self) -> TakeEtching | DeclineEtchings:
        """Only while an offer waits."""
        allowed = [
            e for e in self._game.campaign.etchings.offer if e != self._habits.banned_etching
        ]
        if self._habits.chooses_at_random:
            choice = self._whim.choice([*allowed, None])
        else:
            choice = max(allowed, key=self._gain)
            choice = choice if self._gain(choice) > 0 else None
        return TakeEtching(choice) if choice else DeclineEtchings()

    def _may_pick(self, passive: PassiveId) -> bool:
        """It keeps clear of a banned fusion by never making the last pick of it."""
        habits, book = self._habits, self._game.content.hero
        if habits.banned_fusion:
            held = self._game.hero.growth.passives
            if habits.banned_fusion in book.fused(held | {passive: held.get(passive, 0) + 1}):
                return False
        return passive != habits.banned

    def _worth_of_pick(self, passive: PassiveId) -> float:
        leads = prospects.leads_to(self._game.campaign, passive)
        fusions = self._game.content.hero.fusions
        nearness = max(
            (
                1 - lead.picks_left / (2 * MAX_PASSIVE_LEVEL)
                for lead in leads
                if self._drags or not fusions[lead.fusion].needs_drags
            ),
            default=0,
        )
        fancy = _WHIM * (1 - self._taste.index(passive) / len(self._taste))
        return _OPINIONS.get(passive, _MIDDLING) + _A_FUSION * nearness + fancy

    def _gain(self, etching: EtchingId) -> int:
        worn = self._game.hero.etchings.get(self._game.content.hero.etchings[etching].slot)
        return self._worth_of_etching(etching) - (self._worth_of_etching(worn) if worn else 0)

    def _worth_of_etching(self, key: EtchingId) -> int:
        etching = self._game.content.hero.etchings[key]
        if etching.needs_drags and not self._drags:
            return 0
        return _A_RARITY * (1 + etching.rarity.rank) + self._fancies[key]
