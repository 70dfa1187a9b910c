"""A battle under way: who is in it, and the ways they come and go."""

from attrs import Factory, define, field, frozen

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.events import (
    Afflicted,
    BattleBegan,
    ChangedSides,
    Departed,
    Fate,
    Healed,
    Hurt,
    Summoned,
    Trick,
    TrickPlayed,
)
from worldofpane.rules.battle.fighter import (
    TICKING,
    Blow,
    Fighter,
    Rank,
    Scale,
    Side,
    Status,
    Wound,
)
from worldofpane.rules.battle.state import ALLIES_BEAT, ENEMIES_BEAT, BattleState
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Event, Outbox
from worldofpane.rules.values import MonsterId


@frozen
class Departure:
    fighter: Fighter
    fate: Fate


@frozen
class Result:
    won: bool
    rounds: int
    # The hero's, by cause.
    wounds: tuple[Wound, ...]
    last_wound: Wound | None
    allies: tuple[Fighter, ...]


@define(eq=False)
class Battle:
    state: BattleState
    hero: Fighter
    book: BattleBook
    dice: Dice
    _outbox: Outbox
    # For the mode, which settles up for them after each command and tick.
    departures: list[Departure] = Factory(list)
    has_arrivals: bool = False
    # Windows ask for their enemy by id, and there can be a thousand of them.
    _enemies_by_id: dict[int | None, Fighter] = field(init=False, repr=False)

    def __attrs_post_init__(self) -> None:
        for fighter in (*self.state.enemies, *self.state.allies):
            self._dress(fighter)
        self._enemies_by_id = {enemy.id: enemy for enemy in self.state.enemies}

    @property
    def enemies(self) -> list[Fighter]:
        return self.state.enemies

    @property
    def front(self) -> list[Fighter]:
        return self.state.enemies[: self.state.front]

    @property
    def over(self) -> bool:
        return not (self.hero.health and self.state.enemies)

    @property
    def overtime(self) -> int:
        """How many rounds the battle has run past its patience."""
        return max(0, self.state.round - self.state.patience)

    def enemy(self, fighter_id: int | None) -> Fighter | None:
        return self._enemies_by_id.get(fighter_id)

    def team(self, side: Side) -> list[Fighter]:
        return self.state.enemies if side is Side.ENEMY else [self.hero, *self.state.allies]

    def kin(self, kind: MonsterId) -> list[Fighter]:
        return [enemy for enemy in self.state.enemies if enemy.kind == kind]

    def is_cracked(self, fighter: Fighter) -> bool:
        return fighter.side is Side.ENEMY and 0 < fighter.health <= self.cracks_at(fighter)

    def cracks_at(self, fighter: Fighter) -> int:
        rules = self.book.rules
        if fighter.profile.rank is Rank.BOSS:
            percent = rules.boss_cracked_percent
        else:
            percent = rules.cracked_percent + self.hero.profile.crack_bonus
        return fighter.profile.max_health * percent // 100

    def victim_for(self, attacker: Fighter) -> Fighter | None:
        """Whom the hero's side hits next: the target, but any other before one that reels."""
        enemies, target = self.state.enemies, self.enemy(self.state.target)
        if attacker.reach is not None:
            enemies = [enemy for enemy in enemies if enemy.id in attacker.reach]
            target = target if target in enemies else None
        if target and Status.REELING not in target.statuses:
            return target
        steady = (enemy for enemy in enemies if Status.REELING not in enemy.statuses)
        return next(steady, target or next(iter(enemies), None))

    def opponent(self, fighter: Fighter) -> Fighter | None:
        """Whom a trait strikes: the hero if it is an enemy's, else the hero's own victim."""
        return self.hero if fighter.side is Side.ENEMY else self.victim_for(fighter)

    def has_had_its_turn(self, fighter: Fighter) -> bool:
        """Whether its turn in this round is under way or past."""
        state = self.state
        if fighter.side is Side.ENEMY:
            return state.beat >= ENEMIES_BEAT and fighter.id not in state.yet_to_act
        return not state.opening and (fighter.is_hero or state.beat >= ALLIES_BEAT)

    def enlist(self, kind: MonsterId, scale: Scale, side: Side = Side.ENEMY) -> Fighter:
        """Add a fighter at full health, behind any parts that it comes with."""
        for part in self.book.monsters[kind].parts:
            self.enlist(part, scale, side)
        fighter = Fighter(self.state.next_id, kind, side, scale)
        self.state.next_id += 1
        self._dress(fighter)
        fighter.health = fighter.profile.max_health
        self._join(fighter)
        return fighter

    def begin(self) -> None:
        """Call once everyone is enlisted."""
        self.tell(BattleBegan(tuple(enemy.who for enemy in self.state.enemies)))
        for fighter in (self.hero, *self.state.allies, *self.state.enemies):
            for trait in fighter.profile.traits:
                trait.on_battle_start(fighter, self)

    def summon(self, kind: MonsterId, by: Fighter) -> Fighter:
        fighter = self.enlist(kind, by.scale, by.side)
        self.has_arrivals = True
        self.tell(Summoned(fighter.who))
        return fighter

    def change_sides(self, fighter: Fighter) -> None:
        self._leave(fighter)
        fighter.side = Side.HERO if fighter.side is Side.ENEMY else Side.ENEMY
        self._join(fighter)
        self.tell(ChangedSides(fighter.who))

    def remove(self, fighter: Fighter, fate: Fate) -> None:
        """Take a monster out of the battle, without its parting tricks. Parts go with a boss."""
        fighter.health = 0
        self._leave(fighter)
        self.departures.append(Departure(fighter, fate))
        was_foe = fighter.side is Side.ENEMY or Status.ENTRANCED in fighter.statuses
        self.tell(Departed(fighter.who, fate, was_foe))
        if fighter.profile.rank is Rank.BOSS:
            for part in [each for each in self.enemies if each.profile.rank is Rank.PART]:
                self.remove(part, Fate.SLAIN)

    def heal(self, fighter: Fighter, amount: int) -> None:
        if fighter.alive and Status.VOIDED not in fighter.statuses:
            gained = fighter.restore(fighter.healing_from(amount))
            if gained:
                self.tell(Healed(fighter.who, gained))

    def afflict(self, fighter: Fighter, status: Status, rounds: int) -> None:
        """Give a timed status for that many of the fighter's turns, or of its own ticks."""
        if status not in fighter.statuses:
            self.tell(Afflicted(fighter.who, status, rounds))
        self.start_timer(fighter, status, rounds)

    def start_timer(self, fighter: Fighter, status: Status, rounds: int) -> None:
        # Timers run down as a round ends, so a round in which it has had no effect is added.
        too_late = status not in TICKING and self.has_had_its_turn(fighter)
        fighter.statuses[status] = rounds + too_late

    def wound(self, blow: Blow) -> None:
        """Take the health, and nothing more."""
        victim, source, amount, harm, critical = blow
        victim.health = max(0, victim.health - amount)
        hurt = Hurt(victim.who, source.who if source else None, amount, harm, critical)
        self.tell(hurt)
        if victim is self.hero:
            state, cause = self.state, hurt.cause
            state.wounds[cause] = state.wounds.get(cause, 0) + amount
            state.last_wound = Wound(cause, amount)

    def conclude(self) -> Result:
        """Call once it is over. An entranced enemy does not outlive a battle that is won."""
        state, won = self.state, self.hero.alive
        self.hero.statuses.clear()
        for ally in [each for each in state.allies if won and Status.ENTRANCED in each.statuses]:
            self.remove(ally, Fate.SLAIN)
        wounds = tuple(Wound(*each) for each in state.wounds.items())
        return Result(won, state.round, wounds, state.last_wound, tuple(state.allies))

    def tell(self, event: Event) -> None:
        self._outbox.tell(event)

    def show_trick(self, fighter: Fighter, trick: Trick, on: Fighter | None = None) -> None:
        self.tell(TrickPlayed(fighter.who, trick, (on or fighter).who))

    def _line(self, side: Side) -> list[Fighter]:
        return self.state.enemies if side is Side.ENEMY else self.state.allies

    def _join(self, fighter: Fighter) -> None:
        self._line(fighter.side).append(fighter)
        if fighter.side is Side.ENEMY:
            self._enemies_by_id[fighter.id] = fighter

    def _leave(self, fighter: Fighter) -> None:
        self._line(fighter.side).remove(fighter)
        self._enemies_by_id.pop(fighter.id, None)
        if self.state.target == fighter.id:
            self.state.target = None

    def _dress(self, fighter: Fighter) -> None:
        if fighter.kind is not None:
            fighter.profile = self.book.monsters[fighter.kind].profile(fighter.scale)
