"""Which drag a bot makes. It weighs what the windows show, in points of enemy health."""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import (
    CELLS,
    DISTANCE,
    LANES,
    LAST_COLUMN,
    ONE_CELL,
    OUTWARD,
    Cell,
    Mark,
)
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import GestureKind
from worldofpane.rules.battle.feats.harms import Hurts
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.gestures import Gesture, behind, cannot_lift
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.strikes import impact_damage, lent_percent, shelter_of
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.answers import When
from worldofpane.rules.battle.traits.bosses import Breaks, FearsTheSun, Knots, Swells
from worldofpane.rules.battle.traits.falling import Explodes
from worldofpane.rules.battle.traits.marks import WindsUp, mark_damage
from worldofpane.rules.battle.traits.pieces import Prickly, Snaps
from worldofpane.rules.dice import Dice

# What a drag must be worth for each pip, in hefts, by how many pips would be left.
_WORTH_A_PIP = (3.2, 2.2, 0.5)
# A point of the hero's health, in points of an enemy's, when the hero is well.
_CAUTION = 3.0
# What it expects of a feat that follows a drag, in hefts, if the feat names no damage.
_A_FEAT = 0.8
_FRAGILE = frozenset({Breaks, Knots, Explodes})

Option = tuple[float, Fighter, Cell]
# The cells of a piece, and what it is worth to have a mark land on it.
Stake = tuple[tuple[Cell, ...], float]


def best_drag(battle: Battle, banned: frozenset[GestureKind]) -> Drag | None:
    pips = battle.grip.pips
    if not _is_worth_a_look(battle):
        return None
    heft = battle.hero.profile.heft
    least = heft * _WORTH_A_PIP[min(pips, len(_WORTH_A_PIP)) - 1]
    options = [option for option in _Weigher(battle, least).options(banned) if option[0] >= least]
    for worth, piece, cell in sorted(options, key=itemgetter(0), reverse=True):
        gesture = Drag(piece.id, cell).gesture(battle)
        if isinstance(gesture, Gesture) and gesture.kind not in banned:
            left = min(pips - gesture.cost, len(_WORTH_A_PIP) - 1)
            if worth >= gesture.cost * heft * _WORTH_A_PIP[left]:
                return Drag(piece.id, cell)
    return None


def _is_worth_a_look(battle: Battle) -> bool:
    """With grip to spare any drag will do. Otherwise it waits for something out of the ordinary."""
    pips, enemies = battle.grip.pips, battle.field.enemies
    if pips >= len(_WORTH_A_PIP) or not pips:
        return pips > 0
    if battle.state.round in (1, 2) or len(battle.enemies) > len(enemies):
        return True
    return any(each.mark or each.profile.rank is Rank.BOSS for each in enemies)


def random_drag(battle: Battle, whim: Dice) -> Drag | None:
    """Any that the rules allow."""
    if battle.grip.pips:
        piece = whim.choice([battle.hero, *battle.field.enemies])
        drags = (Drag(piece.id, cell) for cell in whim.shuffled(CELLS))
        return next((drag for drag in drags if not drag.refusal(battle)), None)
    return None


def pop_up_to_peel(battle: Battle) -> Drag | None:
    for enemy in battle.field.enemies:
        if enemy.cell and Status.POPPED_UP in enemy.statuses:
            return Drag(enemy.id, OUTWARD[enemy.cell][-1])
    return None


@cache
def _in_reach(cells: tuple[Cell, ...], reach: int) -> dict[Cell, None]:
    """A set that keeps its order, from the nearest out."""
    outward = (each for each in OUTWARD[cells[0]] if each not in cells)
    return dict.fromkeys(b for b in outward if any(DISTANCE[a][b] <= reach for a in cells))


@cache
def _carryings(mark: Mark, here: Cell, reach: int) -> list[tuple[tuple[Cell, ...], list[Cell]]]:
    """Each way that a mark can come to lie, with the shoves of its owner that lay it so."""
    ways: dict[tuple[Cell, ...], list[Cell]] = {}
    for cell in _in_reach((here,), reach):
        ways.setdefault(mark.carried(here, cell).cells, []).append(cell)
    return list(ways.items())


def _encouragement(hero: Fighter, *occasions: Occasion) -> float:
    """What the hero's etchings and the like add to a gesture."""
    hefts = 0.0
    for occasion in occasions:
        for trait in hero.profile.answering.get(occasion, ()):
            for feat in trait.then if isinstance(trait, When) else ():
                hefts += feat.percent / 100 if isinstance(feat, Hurts) else _A_FEAT
    return hefts * hero.profile.heft


def _landing(stakes: list[Stake], marked: tuple[Cell, ...]) -> float:
    total = 0.0
    for cells, worth in stakes:
        for cell in cells:
            if cell in marked:
                total += worth
                break
    return total


class _Weigher:
    """It may leave out a drag that is worth less than `least`."""

    def __init__(self, battle: Battle, least: float) -> None:
        self._battle, self._field, hero = battle, battle.field, battle.hero
        self._heft = hero.profile.heft
        self._reach = battle.term(Term.REACH)
        self._caution = _CAUTION * hero.profile.max_health / max(hero.health, hero.share(33))
        self._least, self._next_victim = least, battle.victim_for(hero)
        enemies, slam = battle.field.enemies, impact_damage(battle, battle.term(Term.SLAM_PERCENT))
        self._slam_extra = _encouragement(hero, Occasion.THROW, Occasion.SLAM)
        self._shove_extra = _encouragement(hero, Occasion.THROW, Occasion.SHOVE)
        self._fewest_pins = 1 if Occasion.BOWL in hero.profile.answering else 2
        self._may_bowl = len(battle.enemies) > self._fewest_pins
        self._marks = {enemy: enemy.mark for enemy in enemies if enemy.mark}
        self._knocks = {enemy: self._knock(enemy, slam) for enemy in enemies}

    def options(self, banned: frozenset[GestureKind]) -> Iterator[Option]:
        if self._marks and GestureKind.DODGE not in banned:
            yield from self._dodges()
        for enemy in self._field.enemies:
            if (here := enemy.cell) is None or cannot_lift(self._battle, enemy):
                continue
            if swelling := enemy.profile.trait(Swells):
                pruned = enemy.share(swelling.pruning_percent) + self._threat(enemy)
                yield (pruned if enemy.span != ONE_CELL else 0), enemy, here
                continue
            prickly = enemy.profile.trait(Prickly)
            sting = self._battle.hero.share(prickly.percent) * self._caution if prickly else 0
            for worth, cell in (*self._slams(enemy), *self._shoves(enemy, here)):
                yield worth - sting, enemy, cell
            if self._may_bowl and len(pins := behind(self._battle, enemy)) >= self._fewest_pins:
                damage = impact_damage(self._battle, self._battle.term(Term.BOWL_PERCENT))
                worth = sum(min(damage, pin.health) for pin in (enemy, *pins))
                worth += _encouragement(self._battle.hero, Occasion.THROW, Occasion.BOWL)
                yield worth - sting, enemy, Cell(LAST_COLUMN, here.lane)

    def _dodges(self) -> Iterator[Option]:
        hero, here = self._battle.hero, self._field.hero_cell
        riposte = self._heft * (self._battle.term(Term.RIPOSTE_PERCENT) / 100 - 0.7)
        riposte += _encouragement(hero, Occasion.DODGE)
        for cell in (Cell(0, lane) for lane in range(LANES) if lane != here.lane):
            saved = sum(
                self._blow(owner) * ((here in mark.cells) - (cell in mark.cells))
                for owner, mark in self._marks.items()
            )
            if saved > 0:
                yield saved + riposte, hero, cell

    def _slams(self, enemy: Fighter) -> Iterator[tuple[float, Cell]]:
        near = _in_reach(enemy.cells, self._reach)
        is_fragile = not _FRAGILE.isdisjoint(map(type, enemy.profile.traits))
        bounces = not (is_fragile or self._battle.is_cracked(enemy))
        for other, knock in self._knocks.items():
            for cell in other.cells if other is not enemy else ():
                if cell in near:
                    burst = None if bounces else self._burst(enemy, other, cell)
                    worth = self._knocks[enemy] + knock if burst is None else burst
                    yield worth + self._slam_extra, cell
                    break

    def _knock(self, enemy: Fighter, damage: int) -> float:
        is_stunned = enemy.profile.rank is not Rank.BOSS and not enemy.is_dazed
        return min(damage, enemy.health) + (self._threat(enemy) if is_stunned else 0)

    def _burst(self, enemy: Fighter, other: Fighter, at: Cell) -> float | None:
        """What a slam is worth if it is the end of the one thrown."""
        battle = self._battle
        if (breaks := enemy.profile.trait(Breaks)) and other.kind == breaks.on:
            broken = enemy.health + self._threat(enemy)
            return other.share(breaks.percent * enemy.span.columns) + broken
        if (knots := enemy.profile.trait(Knots)) and other.kind == enemy.kind:
            owners = sum(owner.share(knots.percent) for owner in battle.kin(knots.on))
            return owners + enemy.health + other.health
        if bomb := enemy.profile.trait(Explodes):
            near = (each for each in self._field.around(at) if each is not enemy)
            return enemy.health + sum(self._blast(enemy, bomb, each) for each in near)
        if battle.is_cracked(enemy):
            damage = impact_damage(battle, battle.term(Term.SHATTER_PERCENT))
            foes = (each for each in self._field.around(at) if each.side is Side.ENEMY)
            return sum(min(damage, each.health) for each in foes if each is not enemy)
        return None

    def _shoves(self, enemy: Fighter, here: Cell) -> Iterator[tuple[float, Cell]]:
        if enemy.span != ONE_CELL:
            return
        field, usual = self._field, self._upset(enemy) + self._shove_extra
        # It spares the empty coffins, since only a Count who can hide can be burnt.
        sun = enemy.profile.trait(FearsTheSun) if Status.HIDDEN in enemy.statuses else None
        away = DISTANCE[field.hero_cell]
        walks = away[here] <= 2 and not (enemy.profile.gait.is_ranged or enemy.mark)
        walks_back = self._threat(enemy) if walks else 0
        marks = self._marks_after(enemy, here) if self._marks else {}
        for cell in _in_reach((here,), self._reach):
            worth = usual + walks_back if away[cell] > 2 else usual
            if there := field.at(cell):
                if not (there.side is Side.HERO and (trap := there.profile.trait(Snaps))):
                    continue
                worth += min(enemy.health, impact_damage(self._battle, trap.percent))
            if sun and cell.lane == sun.lane:
                worth += enemy.share(sun.percent)
            if marks:
                worth += marks.get(cell, 0)
            if worth >= self._least:
                yield worth, cell

    def _upset(self, enemy: Fighter) -> float:
        """What a shove is worth wherever it ends."""
        battle, worth = self._battle, 0.0
        if enemy is self._next_victim:
            extra = lent_percent(battle) * (battle.term(Term.OFF_BALANCE_PERCENT) - 100)
            worth = min(self._heft * extra / 100**2, enemy.health)
        if enemy.profile.shelter < 100:
            worth += self._heft * any(shelter_of(battle, each) < 100 for each in self._knocks)
        return worth

    def _marks_after(self, enemy: Fighter, here: Cell) -> dict[Cell, float]:
        """What the marks gain by its going to each cell, where they gain or lose anything."""
        near, gains = _in_reach((here,), self._reach), dict[Cell, float]()
        for owner, mark in self._marks.items():
            if owner is enemy:
                stakes = self._stakes(owner, mark)
                now = _landing(stakes, mark.cells)
                for marked, cells in _carryings(mark, here, self._reach):
                    gain = _landing(stakes, marked) - now
                    for cell in cells if gain else ():
                        gains[cell] = gains.get(cell, 0) + gain
            elif mark.turns == 1:
                damage, marked = min(enemy.health, mark_damage(self._battle, enemy)), mark.cells
                for cell in near:
                    gain = damage * ((cell in marked) - (here in marked))
                    gains[cell] = gains.get(cell, 0) + gain
        return gains

    def _stakes(self, owner: Fighter, mark: Mark) -> list[Stake]:
        """The further off it is, the likelier that monsters will have walked out of it."""
        stakes: list[Stake] = [((self._field.hero_cell,), -self._blow(owner))]
        for victim in self._knocks:
            if victim is not owner:
                damage = min(victim.health, mark_damage(self._battle, victim))
                stakes.append((victim.cells, damage / mark.turns))
        return stakes

    def _blast(self, bomber: Fighter, bomb: Explodes, victim: Fighter) -> float:
        if victim.side is Side.ENEMY:
            return min(victim.health, victim.share(bomb.share))
        return -self._threat(bomber) * bomb.percent / 50 if victim.is_hero else 0

    def _threat(self, enemy: Fighter) -> float:
        """One turn of it, about half of which hit."""
        return enemy.profile.heft * self._caution / 2

    def _blow(self, owner: Fighter) -> float:
        wind_up = owner.profile.trait(WindsUp)
        return owner.profile.heft * wind_up.percent / 100 * self._caution if wind_up else 0
