"""Which drag a bot makes. It weighs what the windows show, in points of enemy health."""

from collections.abc import Iterator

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
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.gestures import Gesture, behind, cannot_lift
from worldofpane.rules.battle.strikes import impact_damage, lent_percent, shelter_of
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.bosses import Breaks, FearsTheSun, Knots, Swells
from worldofpane.rules.battle.traits.falling import Explodes
from worldofpane.rules.battle.traits.marks import WindsUp, mark_damage
from worldofpane.rules.battle.traits.pieces import Prickly, Snaps
from worldofpane.rules.dice import Dice

# What a drag must be worth for each pip, in hefts, by how many pips would be left.
_WORTH_A_PIP = (3.2, 2.2, 0.5)
# A point of the hero's health, in points of an enemy's, when the hero is well.
_CAUTION = 3.0

Option = tuple[float, Fighter, Cell]


def best_drag(battle: Battle, banned: frozenset[GestureKind]) -> Drag | None:
    pips = battle.grip.pips
    if not _is_worth_a_look(battle):
        return None
    weigher, heft = _Weigher(battle), battle.hero.profile.heft
    least = heft * _WORTH_A_PIP[min(pips, len(_WORTH_A_PIP)) - 1]
    options = [option for option in weigher.options(banned) if option[0] >= least]
    for worth, piece, cell in sorted(options, key=lambda option: -option[0]):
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
    is_special = any(each.mark or each.profile.rank is Rank.BOSS for each in enemies)
    return is_special or len(battle.enemies) > len(enemies) or battle.state.round in (1, 2)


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


class _Weigher:
    def __init__(self, battle: Battle) -> None:
        self._battle, self._field, hero = battle, battle.field, battle.hero
        self._heft = hero.profile.heft
        self._reach = battle.term(Term.REACH)
        self._caution = _CAUTION * hero.profile.max_health / max(hero.health, hero.share(33))
        self._markers = [enemy for enemy in battle.field.enemies if enemy.mark]

    def options(self, banned: frozenset[GestureKind]) -> Iterator[Option]:
        if self._markers and GestureKind.DODGE not in banned:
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
            if len(pins := behind(self._battle, enemy)) > 1:
                damage = impact_damage(self._battle, self._battle.term(Term.BOWL_PERCENT))
                worth = sum(min(damage, pin.health) for pin in (enemy, *pins))
                yield worth - sting, enemy, Cell(LAST_COLUMN, here.lane)

    def _dodges(self) -> Iterator[Option]:
        hero, here = self._battle.hero, self._field.hero_cell
        riposte = self._heft * (self._battle.term(Term.RIPOSTE_PERCENT) / 100 - 0.7)
        for cell in (Cell(0, lane) for lane in range(LANES) if lane != here.lane):
            saved = sum(
                self._blow(owner) * ((here in owner.mark.cells) - (cell in owner.mark.cells))
                for owner in self._markers
                if owner.mark
            )
            if saved > 0:
                yield saved + riposte, hero, cell

    def _slams(self, enemy: Fighter) -> Iterator[tuple[float, Cell]]:
        for other in self._field.enemies:
            near = (b for b in other.cells for a in enemy.cells if DISTANCE[a][b] <= self._reach)
            if other is not enemy and (cell := next(near, None)):
                yield self._slam(enemy, other, cell), cell

    def _slam(self, enemy: Fighter, other: Fighter, at: Cell) -> float:
        battle = self._battle
        if enemy.profile.traits:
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
        damage = impact_damage(battle, battle.term(Term.SLAM_PERCENT))
        stunned = (e for e in (enemy, other) if e.profile.rank is not Rank.BOSS and not e.is_dazed)
        return (
            min(damage, enemy.health) + min(damage, other.health) + sum(map(self._threat, stunned))
        )

    def _shoves(self, enemy: Fighter, here: Cell) -> Iterator[tuple[float, Cell]]:
        battle, field = self._battle, self._field
        if enemy.span != ONE_CELL:
            return
        unsteady = self._heft * lent_percent(battle) * (battle.term(Term.OFF_BALANCE_PERCENT) - 100)
        is_next = enemy is battle.victim_for(battle.hero)
        usual = min(unsteady / 100**2, enemy.health) if is_next else 0
        if enemy.profile.shelter < 100:
            usual += self._heft * any(shelter_of(battle, each) < 100 for each in field.enemies)
        sun = enemy.profile.trait(FearsTheSun)
        burns = sun and (Status.HIDDEN in enemy.statuses or enemy.profile.rank is not Rank.BOSS)
        away = DISTANCE[field.hero_cell]
        walks_back = 0 if enemy.profile.gait.is_ranged or enemy.mark else self._threat(enemy)
        for cell in OUTWARD[here][1:]:
            if DISTANCE[here][cell] > self._reach:
                return
            there = field.at(cell)
            if there and not (trap := there.profile.trait(Snaps)):
                continue
            worth = usual + walks_back * (away[cell] > 2 >= away[here])
            if there and trap:
                worth += min(enemy.health, impact_damage(battle, trap.percent))
            if sun and burns and cell.lane == sun.lane:
                worth += enemy.share(sun.percent)
            if self._markers:
                worth += self._marks_after(enemy, here, cell)
            if worth > 0:
                yield worth, cell

    def _marks_after(self, enemy: Fighter, here: Cell, cell: Cell) -> float:
        worth = 0.0
        for owner in self._markers:
            if (mark := owner.mark) and owner is enemy:
                worth += self._landing(owner, mark.carried(here, cell)) - self._landing(owner, mark)
            elif mark and mark.turns == 1:
                damage = min(enemy.health, mark_damage(self._battle, enemy))
                worth += damage * ((cell in mark.cells) - (here in mark.cells))
        return worth

    def _landing(self, owner: Fighter, mark: Mark) -> float:
        """The further off it is, the likelier that monsters will have walked out of it."""
        worth = 0.0
        for victim in self._field.on(mark.cells):
            if victim.is_hero:
                worth -= self._blow(owner)
            elif victim.side is Side.ENEMY and victim is not owner:
                worth += min(victim.health, mark_damage(self._battle, victim)) / mark.turns
        return worth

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
