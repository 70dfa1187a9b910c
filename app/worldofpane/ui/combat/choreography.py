"""Turns the events of a battle into movement on a stage. None of it holds up the rules."""

from PySide6.QtCore import QMargins, QPoint, QRect

from worldofpane.rules.battle import events
from worldofpane.rules.battle.cells import LAST_COLUMN, Cell, Mark, Span
from worldofpane.rules.battle.events import Fate, GestureKind, Trick
from worldofpane.rules.battle.fighter import HERO_ID, Harm, Rank, Side, Who
from worldofpane.rules.campaign.events import KnackUsed
from worldofpane.rules.hero.events import PotionDrunk
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.bowling import bowl
from worldofpane.ui.combat.flourishes import Flourishes
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.combat.mover import SPRUNG, STEADY, THROWN, Leg, distance, towards
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.combat.readout import Picture, monster_of
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.theme import GOLD, GOOD, QUIET, TEXT, WARNING
from worldofpane.ui.words.numbers import number

TAUNT_MS = 2200
CRY_MS = 2800

_HERO = Who(HERO_ID, None, Side.HERO)
_LUNGE_MS = 260
_RECOIL_MS = 220
_SHOT_MS = 230
_COIN_MS = 480
# In cells: any further apart, and a blow has to fly.
_ARMS_LENGTH = 1.8


class Choreography:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._flourishes = stage, Flourishes(stage)
        # The spell being cast, where it last struck, and when it gets there.
        self._spell, self._spell_at, self._spell_wait = "", QRect(), 0
        # How long the blow that was just struck takes to land.
        self._landing = 0

    def play(self, event: Event) -> None:
        match event:
            case events.Attacked():
                self._attack(event)
            case events.SpellCast(spell):
                self._cast(spell)
            case events.Hurt():
                self._hurt(event)
            case events.Healed(fighter, amount):
                self._heal(fighter, amount)
            case PotionDrunk(healed):
                self._heal(_HERO, healed)
            case events.Departed(fighter, fate):
                self._depart(fighter, fate)
            case KnackUsed():
                self._flourishes.knack(event)
                self._raise_arms()
            case events.Reacted():
                self._flourishes.credit(event)
            case _:
                self._play_on_the_field(event)

    def bring_on(self, token: Token, view: PieceView) -> None:
        """Place a new view of a piece that has a cell, and have it make its entrance."""
        stage, piece = self._stage, token.piece
        view.home = home = stage.home_of(token)
        start = stage.entrances.pop(piece.id, None) if not token.is_pop_up else None
        view.place(home)
        battle = stage.lineup.battle
        if battle and battle.state.opening and piece.profile.rank is Rank.BOSS:
            self._loom(view, monster_of(battle.book, piece).cry)
            return
        if start is None:
            return
        stage.mover.enter(view, home.translated(start.center() - home.center()), Leg(None, 420))
        if token.is_enemy and not piece.id % 2 and not stage.lineup.crowd:
            taunts = monster_of(stage.lineup.game.content.battle, piece).taunts or ("",)
            view.say(taunts[stage.lineup.game.state.tick % len(taunts)], TAUNT_MS)

    def _play_on_the_field(self, event: Event) -> None:
        stage = self._stage
        match event:
            case events.BattleBegan(enemies):
                stage.entrances = {who.id: self._far_end(who) for who in enemies}
            case events.Summoned(fighter, by) if place := stage.place_of(by):
                stage.entrances[fighter.id] = place
            case events.TrickPlayed(fighter, Trick.MISDIRECT) if view := stage.view_of(fighter):
                view.float_words("*blink*", TEXT)
            case events.TrickPlayed(fighter, _, on):
                self._trick(fighter, on)
            case events.Dragged(GestureKind.SLAM, piece, to):
                self._slam(piece, to)
            case events.Dragged(GestureKind.BOWL, piece, to, struck):
                bowl(stage, piece, to.lane, struck)
            case events.MarkLanded(_, mark):
                self._sweep(mark)
            case events.PhaseBegan(fighter, phase) if view := stage.view_of(fighter):
                book = stage.lineup.game.content.battle
                if fighter.kind:
                    self._loom(view, book.monsters[fighter.kind].phases[phase - 1].cry)

    def _attack(self, event: events.Attacked) -> None:
        stage, cell = self._stage, self._stage.grid.cell.width()
        attacker, victim = stage.view_of(event.attacker), stage.view_of(event.victim)
        start, end = stage.place_of(event.attacker), stage.place_of(event.victim)
        start = start or stage.grid.rect(Cell(0, 0))
        if end is None:
            return
        is_near = distance(start, end) < _ARMS_LENGTH * cell
        self._landing = _LUNGE_MS // 3 if is_near else _SHOT_MS
        if attacker:
            reach = cell * (0.42 if is_near else 0.14)
            stage.mover.nudge(attacker, towards(start, end, reach), _LUNGE_MS)
            self._pose(event.attacker, attacker, "strike")
        if not is_near:
            self._shoot("spells/splinter" if event.attacker.is_hero else "items/bolt", start, end)
        if victim and not event.hit:
            victim.float_words("Miss", QUIET)

    def _cast(self, spell: str) -> None:
        self._spell, self._spell_wait = f"spells/{spell}", _LUNGE_MS // 2
        self._spell_at = self._stage.place_of(_HERO) or QRect()
        self._raise_arms()

    def _raise_arms(self) -> None:
        if hero := self._stage.view_of(_HERO):
            self._pose(_HERO, hero, "cast")

    def _hurt(self, event: events.Hurt) -> None:
        stage, wait = self._stage, self._landing if event.harm is Harm.WEAPON else 0
        view, place = stage.view_of(event.victim), stage.place_of(event.victim)
        if place and event.harm is Harm.SPELL and event.source == _HERO:
            self._shoot(self._spell, self._spell_at, place, self._spell_wait)
            wait = self._spell_wait = self._spell_wait + _SHOT_MS // 2
            self._spell_at = place
        # One blow can fell dozens of a crowd, and their shattering says enough.
        if view is None or (view.readout.in_crowd and event.harm in (Harm.SPILL, Harm.IMPACT)):
            return
        ink = GOLD if event.critical else WARNING if event.victim.is_hero else TEXT
        words = number(-event.amount) + "!" * event.critical if event.amount else "Warded"
        view.float_words(words, ink, struck=True)
        if (
            event.source
            and event.source != event.victim
            and (start := stage.place_of(event.source))
        ):
            force = stage.grid.cell.width() * (0.16 if event.critical else 0.08)
            stage.mover.nudge(view, towards(start, view.placed, force), _RECOIL_MS, wait)

    def _heal(self, who: Who, amount: int) -> None:
        if view := self._stage.view_of(who):
            view.float_words(f"+{number(amount)}", GOOD)

    def _depart(self, who: Who, fate: Fate) -> None:
        stage = self._stage
        view, place, hero = stage.view_of(who), stage.place_of(who), stage.place_of(_HERO)
        is_collected = fate in (Fate.OPENED, Fate.DRAWN_IN)
        is_slain = who.side is Side.ENEMY and fate in (Fate.SLAIN, Fate.FINISHED)
        if place and hero and (is_collected or is_slain) and not (view and view.readout.in_crowd):
            side, way = stage.grid.cell.width() // 4, (place.center(), hero.center())
            for coin in range(2 if fate is Fate.SLAIN else 4):
                timing = 200 + 70 * coin, _COIN_MS
                stage.flights.throw("items/coin", side, way, timing, side * (1 + coin % 3))
        if view and fate is Fate.FLED:
            view.float_words("Gone!", QUIET)
            stage.mover.send_home(view, self._far_end(who, view.placed), Leg(None, 380))
        elif view and hero and is_collected:
            beside = view.placed.translated((hero.center() - view.placed.center()) * 0.7)
            stage.mover.send_home(view, beside, Leg(None, 260, THROWN))

    def _trick(self, who: Who, on: Who) -> None:
        stage = self._stage
        if view := stage.view_of(who):
            other, cell = stage.place_of(on) if on != who else None, stage.grid.cell
            hop = QPoint(0, -cell.height() // 10)
            offset = towards(view.placed, other, cell.width() / 4) if other else hop
            stage.mover.nudge(view, offset, _LUNGE_MS)

    def _slam(self, who: Who, to: Cell) -> None:
        stage = self._stage
        if view := stage.view_of(who):
            blow = view.placed.translated(stage.grid.rect(to).center() - view.placed.center())
            if not view.token.piece.alive:
                view.home = blow
            stage.mover.send(view, Leg(blow, 70, STEADY), Leg(None, 360, SPRUNG, bows=0.2))

    def _sweep(self, mark: Mark) -> None:
        grid = self._stage.grid
        for column, lane in mark.cells:
            rect, wait = grid.rect(Cell(column, lane)), 45 * (mark.cells[-1].column - column)
            above = rect.center() + QPoint(rect.width() // 2, -rect.height() // 2)
            side = rect.width() * 2 // 3
            self._stage.flights.throw("spells/glare", side, (above, rect.center()), (wait, 260))

    def _loom(self, view: PieceView, cry: str) -> None:
        """A boss's window swells over the middle of the field, has its say, and takes its cell."""
        stage = self._stage
        gap = stage.grid.cell.width() // 12
        large = stage.grid.rect(Cell(2, 0), Span(3, 3)) - QMargins(gap, gap, gap, gap)
        view.say(cry, CRY_MS)
        view.raise_to_front()
        stage.star = view
        legs = Leg(large, 420, THROWN), Leg(large, 1100), Leg(None, 420)
        stage.mover.send(view, *legs)

    def _pose(self, who: Who, view: PieceView, pose: str) -> None:
        if who.is_hero:
            view.strike_pose(Picture("heroes", f"{self._stage.lineup.game.hero.look}_{pose}"))

    def _shoot(self, path: str, start: QRect, end: QRect, wait: int = 0) -> None:
        side = self._stage.grid.cell.width() * 2 // 5
        self._stage.flights.throw(path, side, (start.center(), end.center()), (wait, _SHOT_MS))

    def _far_end(self, who: Who, like: QRect | None = None) -> QRect:
        """The last cell of its lane."""
        battle = self._stage.lineup.game.battle
        piece = battle.piece(who.id) if battle else None
        lane = piece.cell.lane if piece and piece.cell else 1
        end = self._stage.grid.rect(Cell(LAST_COLUMN, lane))
        return like.translated(end.center().x() - like.center().x(), 0) if like else end
