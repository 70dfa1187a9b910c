"""The hero as one mode plays them: a body, a purse, levels, and the sheet that follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import ClassVar

from worldofpane.rules.battle.fighter import Fighter, Profile, Status
from worldofpane.rules.battle.magic import Casts, Stance
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.battle.traits.blows import Leeches, StartsWarded, Thorns
from worldofpane.rules.battle.traits.falling import Feasts
from worldofpane.rules.dice import Dice, Roll
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.events import (
    Earned,
    LevelledUp,
    PassivePicked,
    PickPaidOut,
    PotionDrunk,
    StanceChanged,
)
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.stats import Attribute, Modifier, Sheet, Stat
from worldofpane.rules.messages import Outbox
from worldofpane.rules.soundness import Limit
from worldofpane.rules.values import TICKS_PER_SECOND, PassiveId

_STAT_TRAITS = {
    Stat.THORNS: Thorns,
    Stat.LEECH: Leeches,
    Stat.OPENING_WARD: StartsWarded,
    Stat.FINISH_HEAL: Feasts,
}
# Experience that a level's retuned price leaves over is kept, and pays for the next levels.
_MOST_LEVELS_OWED = 100


class Character(ABC):
    """`sheet`, `casting` and `body` follow the build by themselves, however it is changed."""

    # Whether its gold, levels and passives are the hero's for good, or only for a run.
    is_lasting: ClassVar[bool]

    def __init__(
        self, hero: Hero, body: Fighter, growth: Growth, book: HeroBook, dice: Dice, outbox: Outbox
    ) -> None:
        self.hero = hero
        self.growth = growth
        self.book = book
        self._body = body
        self._dice = dice
        self._outbox = outbox
        # Set by the mode, which knows of any battle.
        self.after_drinking: Callable[[], None] | None = None
        self._work_out()

    @property
    def sheet(self) -> Sheet:
        self.follow_build()
        return self._sheet

    @property
    def casting(self) -> Casts:
        self.follow_build()
        return self._casting

    @property
    def body(self) -> Fighter:
        self.follow_build()
        return self._body

    @property
    def stat_points(self) -> int:
        """Those that can be spent here and now."""
        return 0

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
    def _spend_potion(self) -> None: ...

    @abstractmethod
    def _build(self) -> tuple[object, ...]:
        """All that the modifiers and traits are made from. It is compared often, so not copied."""

    @abstractmethod
    def _modifiers(self) -> Iterable[Modifier]:
        """Everything on the sheet but the passives."""

    @abstractmethod
    def _traits(self) -> Iterable[Trait]: ...

    def _is_offered(self, passive: PassiveId) -> bool:
        return True

    def _on_level_up(self) -> None:
        self.growth.picks += 1

    def limits(self) -> Iterator[Limit]:
        yield from self.body.limits()
        owed = _MOST_LEVELS_OWED * self.book.rules.levelling.experience_to_leave(self.growth.level)
        yield Limit(self.growth, "experience", "a hero of this level can hold", owed)

    def follow_build(self) -> None:
        """Health moves with its maximum both ways, so that taking a bonus off and on is no cure."""
        if self._build() == self._worked_out_for:
            return
        body = self._body
        before = body.profile.max_health
        self._work_out()
        if body.alive:
            moved = body.health + body.profile.max_health - before
            body.health = min(body.profile.max_health, max(1, moved))
        body.mana = min(body.profile.max_mana, body.mana)

    def fill_up(self) -> None:
        body = self.body
        body.health, body.mana = body.profile.max_health, body.profile.max_mana

    def recover(self, tick: int) -> None:
        """Regen and returning mana, on whole seconds."""
        seconds, within = divmod(tick, TICKS_PER_SECOND)
        if within or not (body := self.body).alive:
            return
        if (regen := self._sheet[Stat.REGEN]) and Status.VOIDED not in body.statuses:
            body.restore(regen)
        if seconds % self.book.rules.mana_every_seconds == 0:
            body.restore_mana(self._sheet[Stat.MANA_REGEN])

    def drink(self) -> None:
        body = self.body
        healed = body.restore(self.potion_heals)
        self._spend_potion()
        body.restore_mana(body.profile.max_mana * self.sheet[Stat.POTION_MANA] // 100)
        self._outbox.tell(PotionDrunk(healed))
        if self.after_drinking:
            self.after_drinking()

    def set_stance(self, stance: Stance) -> None:
        if stance is not self.hero.stance:
            self.hero.stance = stance
            self.follow_build()
            self._outbox.tell(StanceChanged(stance))

    def win_gold(self, hundredths: int) -> int:
        """Add gold, with greed, and return the whole coins that came to."""
        return self.growth.add_gold(hundredths, self.sheet[Stat.GREED])

    def earn(self, gold_hundredths: int, experience_hundredths: int = 0) -> Earned:
        """Pay a reward, with greed and experience gain, and take any levels it brings."""
        gold = self.win_gold(gold_hundredths)
        gain = self.sheet[Stat.EXPERIENCE_GAIN]
        return self._announce(gold, self.growth.add_experience(experience_hundredths, gain))

    def receive(self, gold: int, experience: int) -> None:
        """Pay a reward whose bonuses are already counted in."""
        self.growth.gold += gold
        self.growth.experience += experience
        self._announce(gold, experience)

    def pick(self, passive: PassiveId) -> None:
        self._outbox.tell(PassivePicked(passive, self.growth.take(passive), self.is_lasting))
        self.deal_offer()

    def deal_offer(self) -> None:
        """Lay out the next queued pick, or pay the queue off if nothing is left to pick."""
        growth, levelling = self.growth, self.book.rules.levelling
        if growth.offer or not growth.picks:
            return
        choices = [p for p in self.book.passives if growth.can_take(p) and self._is_offered(p)]
        growth.offer = self._dice.shuffled(choices)[: levelling.offer_size]
        if not growth.offer:
            hundredths = 100 * levelling.gold_for_no_pick * growth.level * growth.picks
            growth.picks = 0
            self._outbox.tell(PickPaidOut(self.win_gold(hundredths), self.is_lasting))

    def _announce(self, gold: int, experience: int) -> Earned:
        earned = Earned(gold, experience, self.is_lasting)
        self._outbox.tell(earned)
        while self.growth.take_level(self.book.rules.levelling):
            self._on_level_up()
            self._outbox.tell(LevelledUp(self.growth.level, self.is_lasting))
            self.deal_offer()
        return earned

    def _work_out(self) -> None:
        self._worked_out_for = tuple(map(copy, self._build()))
        sheet = self._sheet = Sheet([*self._modifiers(), *self.growth.modifiers(self.book)])
        sides, spells = self.book.rules.die_sides, self.book.spells.items()
        self._casting = Casts(
            spells=tuple(each for each in spells if each[1].stance is self.hero.stance),
            full_chance=sheet[Stat.CAST_CHANCE],
            dice=Roll(1, sides, sheet[Stat.SPELL_DAMAGE]),
            power=sheet[Stat.SPELL_POWER],
            cost_percent=sheet[Stat.SPELL_COST],
            known=self.book.spells,
        )
        from_stats = [trait(sheet[stat]) for stat, trait in _STAT_TRAITS.items() if sheet[stat]]
        self._body.profile = Profile(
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
            pickup_range=sheet[Stat.PICKUP_RANGE],
            traits=(*from_stats, *self._traits(), self._casting),
        )
