"""A battle under way: who is in it, and the ways they come and go."""

from attrs import Factory, define, frozen
from attrs import field as attribute

from worldofpane.rules.battle import events
from worldofpane.rules.battle.answering import Answers, Moment
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.cells import (
    COLUMNS,
    HOME,
    LANES,
    LAST_COLUMN,
    ONE_CELL,
    Cell,
    Span,
    clamped,
    covered,
)
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.field import Field
from worldofpane.rules.battle.fighter import (
    TICKING,
    TIMED,
    Blow,
    Fighter,
    Harm,
    Rank,
    Scale,
    Side,
    Status,
    Wound,
)
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.state import ALLIES_BEAT, ENEMIES_BEAT, BattleState, Grip
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Event, Outbox
from worldofpane.rules.values import MonsterId

_COLUMNS = {Side.HERO: range(3), Side.ENEMY: range(1, COLUMNS), Side.NOBODY: range(1, COLUMNS)}


@frozen
class Departure:
    fighter: Fighter
    fate: Fate
    cell: Cell | None


@frozen
class Result:
    won: bool
    rounds: int
    overtime: int
    # The hero's, by cause.
    wounds: tuple[Wound, ...]
    last_wound: Wound | None
    allies: tuple[Fighter, ...]


@define(eq=False)
class Battle:
    state: BattleState
    hero: Fighter
    grip: Grip
    book: BattleBook
    dice: Dice
    _outbox: Outbox
    # For the mode, which settles up for them after each command and tick.
    departures: list[Departure] = Factory(list)
    has_arrivals: bool = False
    answers: Answers = Factory(Answers)
    field: Field = attribute(init=False, repr=False)
    # Windows ask for their piece by id, and there can be a thousand of them.
    _by_id: dict[int | None, Fighter] = attribute(init=False, repr=False)

    def __attrs_post_init__(self) -> None:
        pieces = self.state.pieces
        for piece in pieces:
            self.dress(piece)
        self._by_id = {piece.id: piece for piece in (self.hero, *pieces)}
        self.field = Field(self.hero, pieces)

    @property
    def enemies(self) -> list[Fighter]:
        return self.state.enemies

    @property
    def crowd(self) -> list[Fighter]:
        """The enemies that have no cell, in the order that they queue."""
        enemies = self.state.enemies
        if len(enemies) == len(self.field.enemies):
            return []
        return [enemy for enemy in enemies if enemy.cell is None]

    @property
    def over(self) -> bool:
        return not (self.hero.health and self.state.enemies)

    @property
    def overtime(self) -> int:
        """How many rounds the battle has run past its patience."""
        late = self.state.round - self.state.patience
        return late if late > 0 else 0

    @property
    def hero_is_marked(self) -> bool:
        cell = self.field.hero_cell
        return any(enemy.mark and cell in enemy.mark.cells for enemy in self.field.enemies)

    @property
    def clear_cells(self) -> set[Cell]:
        """Those of the hero's column that no mark is on."""
        marked = {cell for enemy in self.field.enemies if enemy.mark for cell in enemy.mark.cells}
        return {Cell(0, lane) for lane in range(LANES)} - marked

    def term(self, term: Term) -> int:
        """A rule of the field, as the hero and the enemies on it have amended it."""
        value = self.book.rules.terms[term] + self.hero.profile.amendments.get(term, 0)
        for enemy in self.field.enemies:
            if amendments := enemy.profile.amendments:
                value += amendments.get(term, 0)
        return value if value > 0 else 0

    def occur(
        self, occasion: Occasion, subject: Fighter | None = None, cell: Cell | None = None
    ) -> None:
        """The hero's traits that wait on it will act at the next `answer`."""
        if traits := self.hero.profile.answering.get(occasion):
            self.answers.call_for(traits, occasion, Moment(subject, cell))

    def answer(self) -> None:
        if self.answers.waiting:
            for trait, moment in self.answers.in_turn():
                if self.hero.alive:
                    trait.answer(moment, self)

    def throw_cost(self, enemy: Fighter) -> int:
        return max(1, self.book.weight_of(enemy) - self.term(Term.LIGHTNESS))

    def piece(self, piece_id: int | None) -> Fighter | None:
        return self._by_id.get(piece_id)

    def enemy(self, fighter_id: int | None) -> Fighter | None:
        piece = self._by_id.get(fighter_id)
        return piece if piece and piece.side is Side.ENEMY else None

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
        """Whom the hero's side hits next: the target or the nearest, but one that reels last."""
        target, near, rest = self.enemy(self.state.target), self.field.enemies, self.state.enemies
        if attacker.reach is not None or attacker.profile.range:
            # A range is counted in cells, so it never takes in the crowd.
            crowd = () if attacker.reach is None else self.crowd
            near, rest = [], list(filter(attacker.reaches, (*near, *crowd)))
            target = target if target in rest else None
        if target and Status.REELING not in target.statuses:
            return target
        for line in (near, rest):
            for enemy in line:
                if not (Status.REELING in enemy.statuses or enemy.profile.is_futile):
                    return enemy
        return target or min(near or rest, key=lambda each: each.profile.is_futile, default=None)

    def opponent(self, fighter: Fighter) -> Fighter | None:
        """Whom a trait strikes: the hero if it is an enemy's, else the hero's own victim."""
        return self.hero if fighter.side is Side.ENEMY else self.victim_for(fighter)

    def has_had_its_turn(self, fighter: Fighter) -> bool:
        """Whether its turn in this round is under way or past."""
        state = self.state
        if fighter.side is Side.ENEMY:
            has_begun = state.beat > ENEMIES_BEAT or bool(state.yet_to_act or state.attacks_made)
            return has_begun and fighter.id not in state.yet_to_act
        return not state.opening and (fighter.is_hero or state.beat >= ALLIES_BEAT)

    def enlist(
        self, kind: MonsterId, scale: Scale, side: Side = Side.ENEMY, near: Cell | None = None
    ) -> Fighter:
        """Add a fighter at full health in the free cell nearest `near`, with any parts it has."""
        fighter = self.queue(kind, scale, self.state.next_id % LANES, side)
        usual = Cell(fighter.profile.gait.starting_column, HOME.lane)
        near = near or (usual if side is Side.ENEMY else HOME)
        if cell := self.field.free_near(near, _COLUMNS[side]):
            self.field.put(fighter, cell)
        for lane, part in enumerate(self.book.monsters[kind].parts, near.lane):
            self.enlist(part, scale, side, clamped(near.column - 1, lane % LANES))
        return fighter

    def starting_cell(self, kind: MonsterId, scale: Scale) -> Cell:
        """For the next of a group with no formation, which spreads over the lanes."""
        column = self.book.profile(kind, scale).gait.starting_column
        return Cell(column, (HOME.lane + len(self.enemies)) % LANES)

    def queue(self, kind: MonsterId, scale: Scale, lane: int, side: Side = Side.ENEMY) -> Fighter:
        """Add a fighter with no cell."""
        fighter = Fighter(self.state.next_id, kind, side, scale, lane=lane)
        self.state.next_id += 1
        if side is Side.ENEMY and self.book.monsters[kind].rank is Rank.ORDINARY:
            fighter.quirks = self.state.quirks
        self.dress(fighter)
        fighter.health = fighter.profile.max_health
        self._line(side).append(fighter)
        self._by_id[fighter.id] = fighter
        return fighter

    def begin(self) -> None:
        """Call once everyone is enlisted."""
        self.grip.pips = max(1, self.grip.pips)
        self.tell(events.BattleBegan(tuple(enemy.who for enemy in self.state.enemies)))
        for fighter in (self.hero, *self.state.pieces):
            for trait in fighter.profile.traits:
                trait.on_battle_start(fighter, self)
        self.occur(Occasion.OPENING)
        self.answer()

    def summon(self, kind: MonsterId, by: Fighter, near: Cell | None = None) -> Fighter:
        fighter = self.enlist(kind, by.scale, by.side, near or by.last_cell)
        self.has_arrivals = True
        self.tell(events.Summoned(fighter.who, by.who))
        for trait in fighter.profile.traits:
            trait.on_battle_start(fighter, self)
        return fighter

    def resize(self, fighter: Fighter, cell: Cell, span: Span) -> None:
        """It keeps out of the hero's column, and whoever is in its way finds another cell."""
        column = max(1, min(cell.column, COLUMNS - span.columns))
        corner = Cell(column, min(cell.lane, LANES - span.lanes))
        self.field.lift(fighter)
        displaced = self.field.on(covered(corner, span))
        for piece in displaced:
            self.field.lift(piece)
            piece.span = ONE_CELL
        fighter.span = span
        self.field.put(fighter, corner)
        for piece in displaced:
            was = piece.last_cell or Cell(LAST_COLUMN, piece.lane)
            if free := self.field.free_near(was, _COLUMNS[piece.side]):
                self.field.put(piece, free)
            piece.last_cell = None

    def change_sides(self, fighter: Fighter) -> None:
        cell = fighter.cell
        self._leave(fighter)
        fighter.side = Side.HERO if fighter.side is Side.ENEMY else Side.ENEMY
        self._line(fighter.side).append(fighter)
        if cell:
            self.field.put(fighter, cell)
        self.tell(events.ChangedSides(fighter.who))

    def remove(self, fighter: Fighter, fate: Fate) -> None:
        """Take a monster out of the battle, without its parting tricks. Parts go with a boss."""
        fighter.health = 0
        self.departures.append(Departure(fighter, fate, fighter.cell))
        if fate is Fate.SLAIN and fighter.side is Side.ENEMY:
            self.occur(Occasion.KILL, fighter, fighter.cell)
        elif fate in (Fate.OPENED, Fate.DRAWN_IN):
            self.occur(Occasion.CHEST)
        self._leave(fighter)
        del self._by_id[fighter.id]
        was_foe = fighter.side is Side.ENEMY or Status.ENTRANCED in fighter.statuses
        self.tell(events.Departed(fighter.who, fate, was_foe))
        if fighter.profile.rank is Rank.BOSS:
            for part in [each for each in self.enemies if each.profile.rank is Rank.PART]:
                self.remove(part, Fate.SLAIN)

    def heal(self, fighter: Fighter, amount: int) -> None:
        if fighter.alive and Status.VOIDED not in fighter.statuses:
            gained = fighter.restore(fighter.healing_from(amount))
            if gained:
                self.tell(events.Healed(fighter.who, gained))

    def afflict(self, fighter: Fighter, status: Status, rounds: int) -> None:
        """Give a timed status for that many of the fighter's turns, or of its own ticks."""
        if status not in fighter.statuses:
            self.tell(events.Afflicted(fighter.who, status, rounds))
        self.start_timer(fighter, status, rounds)

    def start_timer(self, fighter: Fighter, status: Status, rounds: int) -> None:
        fighter.statuses[status] = rounds + self._is_spent_for_now(fighter, status)

    def statuses_to_come(self, fighter: Fighter) -> dict[Status, int]:
        """Its statuses, with each timer counted in the rounds that it has yet to bear on."""
        return {
            status: amount - (status in TIMED and self._is_spent_for_now(fighter, status))
            for status, amount in fighter.statuses.items()
        }

    def _is_spent_for_now(self, fighter: Fighter, status: Status) -> bool:
        """Timers run down as a round ends, so they also count one in which they can do no more."""
        return status not in TICKING and self.has_had_its_turn(fighter)

    def wound(self, blow: Blow) -> None:
        """Take the health, and nothing more."""
        victim, source, amount, harm, critical = blow
        victim.health = victim.health - amount if victim.health > amount else 0
        hurt = events.Hurt(victim.who, source.who if source else None, amount, harm, critical)
        self.tell(hurt)
        if victim is self.hero:
            state, cause = self.state, hurt.cause
            state.wounds[cause] = state.wounds.get(cause, 0) + amount
            state.last_wound = Wound(cause, amount)

    def scratch(self, source: Fighter, amount: int) -> None:
        """Hurt the hero for handling something, but never to the death."""
        if amount := min(amount, self.hero.health - 1):
            self.wound(Blow(self.hero, source, amount, Harm.THORNS))

    def conclude(self) -> Result:
        """Call once it is over. An entranced enemy does not outlive a battle that is won."""
        state, won = self.state, self.hero.alive
        for ally in [each for each in state.allies if won and Status.ENTRANCED in each.statuses]:
            self.remove(ally, Fate.SLAIN)
        for chest in list(state.chests) if won else ():
            self.remove(chest, Fate.DRAWN_IN if self.draws_in(chest) else Fate.LEFT)
        self.hero.statuses.clear()
        self.hero.cell = None
        wounds, allies = tuple(Wound(*each) for each in state.wounds.items()), tuple(state.allies)
        return Result(won, state.round, self.overtime, wounds, state.last_wound, allies)

    def draws_in(self, chest: Fighter) -> bool:
        """Whether it is within the hero's pickup range. One that is alive stays where it is."""
        if chest.cell is None or chest.profile.traits:
            return False
        # As the crow flies, so that a range of part of a cell more counts for something.
        across, down = chest.cell.column, chest.cell.lane - self.field.hero_cell.lane
        hundredths = self.book.rules.pickup_columns * self.hero.profile.pickup_range
        return (across**2 + down**2) * 100**2 <= hundredths**2

    def tell(self, event: Event) -> None:
        self._outbox.events.append(event)

    def show_trick(self, fighter: Fighter, trick: Trick, on: Fighter | None = None) -> None:
        self.tell(events.TrickPlayed(fighter.who, trick, (on or fighter).who))

    def dress(self, fighter: Fighter) -> None:
        if fighter.kind is not None:
            fighter.profile = self.book.profile(fighter.kind, fighter.scale, fighter.phase)
            for quirk in fighter.quirks:
                fighter.profile = self.book.quirks[quirk].upon(fighter.profile)

    def _line(self, side: Side) -> list[Fighter]:
        if side is Side.ENEMY:
            return self.state.enemies
        return self.state.allies if side is Side.HERO else self.state.chests

    def _leave(self, fighter: Fighter) -> None:
        self._line(fighter.side).remove(fighter)
        self.field.lift(fighter)
        fighter.mark = None
        if self.state.target == fighter.id:
            self.state.target = None
