"""What the dungeons and the road have in common: a hero who fights, recovers and grows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.fighter import Fighter, Profile, Status
from worldofpane.rules.battle.magic import Casts, Stance
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.battle.traits.blows import Leeches, StartsWarded, Thorns
from worldofpane.rules.battle.traits.falling import Feasts
from worldofpane.rules.dice import Roll
from worldofpane.rules.hero.book import Attribute, HeroBook
from worldofpane.rules.hero.events import (
    Earned,
    LevelledUp,
    PickPaidOut,
    PotionDrunk,
    StanceChanged,
)
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.stats import Modifier, Sheet, Stat
from worldofpane.rules.table import Table
from worldofpane.rules.values import TICKS_PER_SECOND, PassiveId

_STAT_TRAITS = {
    Stat.THORNS: Thorns,
    Stat.LEECH: Leeches,
    Stat.OPENING_WARD: StartsWarded,
    Stat.FINISH_HEAL: Feasts,
}


class Mode(ABC):
    """A mode builds the fighters and settles the outcome; the battle engine does the rest."""

    sheet: Sheet
    casting: Casts

    def __init__(
        self,
        hero: Hero,
        body: Fighter,
        growth: Growth,
        hero_book: HeroBook,
        battle_book: BattleBook,
        table: Table,
    ) -> None:
        self.hero = hero
        self.body = body
        self.growth = growth
        self.hero_book = hero_book
        self.battle_book = battle_book
        self.table = table
        self.battle: Battle | None = None

    @property
    @abstractmethod
    def attributes(self) -> dict[Attribute, int]: ...

    @property
    @abstractmethod
    def potions(self) -> int: ...

    @property
    @abstractmethod
    def potion_heals(self) -> int: ...

    @abstractmethod
    def spend_potion(self) -> None: ...

    @abstractmethod
    def modifiers(self) -> Iterable[Modifier]:
        """Everything on the sheet but the passives."""

    @abstractmethod
    def traits(self) -> Iterable[Trait]: ...

    @abstractmethod
    def step(self, tick: int) -> None: ...

    @abstractmethod
    def settle(self) -> None:
        """Deal with what the last command or tick left behind: kills, a victory, a fall."""

    def offers(self, passive: PassiveId) -> bool:
        return True

    def on_level_up(self) -> None:
        self.growth.picks += 1

    def bind(self, state: BattleState) -> Battle:
        return Battle(state, self.body, self.battle_book, self.table)

    def refresh(self) -> None:
        """Work the sheet out again. Call after anything on it has changed."""
        sheet = self.sheet = Sheet([*self.modifiers(), *self.growth.modifiers(self.hero_book)])
        sides = self.hero_book.rules.die_sides
        spells = self.hero_book.spells.items()
        self.casting = Casts(
            spells=tuple(each for each in spells if each[1].stance is self.hero.stance),
            full_chance=sheet[Stat.CAST_CHANCE],
            dice=Roll(1, sides, sheet[Stat.SPELL_DAMAGE]),
            power=sheet[Stat.SPELL_POWER],
            cost_percent=sheet[Stat.SPELL_COST],
        )
        from_stats = [trait(sheet[stat]) for stat, trait in _STAT_TRAITS.items() if sheet[stat]]
        self.body.profile = Profile(
            name=self.hero.name,
            max_health=sheet[Stat.MAX_HEALTH],
            max_mana=sheet[Stat.MAX_MANA],
            to_hit=sheet[Stat.TO_HIT],
            guard=sheet[Stat.GUARD],
            damage=Roll(sheet[Stat.DAMAGE_DICE], sides, sheet[Stat.DAMAGE]),
            might=sheet[Stat.MIGHT],
            defense=sheet[Stat.DEFENSE],
            critical_range=sheet[Stat.CRITICAL_RANGE],
            critical_resistance=sheet[Stat.CRITICAL_RESISTANCE],
            healing=sheet[Stat.HEALING],
            crack_bonus=sheet[Stat.CRACK_BONUS],
            traits=(*from_stats, *self.traits(), self.casting),
        )

    def refit(self) -> None:
        """Refresh after a change that can move a maximum.

        Health moves with its maximum both ways, so that taking a bonus off and on is no cure.
        """
        before = self.body.profile.max_health
        self.refresh()
        body, profile = self.body, self.body.profile
        if body.alive:
            moved = body.health + profile.max_health - before
            body.health = min(profile.max_health, max(1, moved))
        body.mana = min(profile.max_mana, body.mana)

    def fill_up(self) -> None:
        self.body.health = self.body.profile.max_health
        self.body.mana = self.body.profile.max_mana

    def restore_mana(self, amount: int) -> None:
        self.body.mana = min(self.body.profile.max_mana, self.body.mana + amount)

    def recover(self, tick: int) -> None:
        """Regen and returning mana, on whole seconds."""
        seconds, within = divmod(tick, TICKS_PER_SECOND)
        if within or not self.body.alive:
            return
        if Status.VOIDED not in self.body.statuses:
            self.body.restore(self.sheet[Stat.REGEN])
        if seconds % self.hero_book.rules.mana_every_seconds == 0:
            self.restore_mana(self.sheet[Stat.MANA_REGEN])

    def drink(self) -> None:
        healed = self.body.restore(self.potion_heals)
        self.spend_potion()
        self.restore_mana(self.body.profile.max_mana * self.sheet[Stat.POTION_MANA] // 100)
        self.table.tell(PotionDrunk(healed))

    def set_stance(self, stance: Stance) -> None:
        if stance is not self.hero.stance:
            self.hero.stance = stance
            self.refresh()
            self.table.tell(StanceChanged(stance))

    def win_gold(self, hundredths: int) -> int:
        """Add gold, with greed, and return the whole coins that came to."""
        return self.growth.add_gold(hundredths, self.sheet[Stat.GREED])

    def earn(self, gold_hundredths: int, experience_hundredths: int = 0) -> Earned:
        """Pay a reward, with greed and experience gain, and take any levels it brings."""
        growth = self.growth
        earned = Earned(
            self.win_gold(gold_hundredths),
            growth.add_experience(experience_hundredths, self.sheet[Stat.EXPERIENCE_GAIN]),
        )
        self.table.tell(earned)
        self._take_levels()
        return earned

    def receive(self, gold: int, experience: int) -> None:
        """Pay a reward whose bonuses are already counted in."""
        self.growth.gold += gold
        self.growth.experience += experience
        self.table.tell(Earned(gold, experience))
        self._take_levels()

    def _take_levels(self) -> None:
        growth, levelling = self.growth, self.hero_book.rules.levelling
        while growth.experience >= levelling.experience_to_leave(growth.level):
            growth.experience -= levelling.experience_to_leave(growth.level)
            growth.level += 1
            self.on_level_up()
            self.refit()
            self.table.tell(LevelledUp(growth.level))
            self.deal_offer()

    def deal_offer(self) -> None:
        """Lay out the next queued pick, or pay the queue off if nothing is left to pick."""
        growth, levelling = self.growth, self.hero_book.rules.levelling
        if growth.offer or not growth.picks:
            return
        choices = [p for p in self.hero_book.passives if growth.can_take(p) and self.offers(p)]
        growth.offer = self.table.dice.shuffled(choices)[: levelling.offer_size]
        if not growth.offer:
            hundredths = 100 * levelling.gold_for_no_pick * growth.level * growth.picks
            growth.picks = 0
            self.table.tell(PickPaidOut(self.win_gold(hundredths)))
