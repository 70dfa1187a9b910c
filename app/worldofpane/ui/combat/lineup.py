"""Who is on show, read from the state once for both the desktop and the miniature."""

from typing import NamedTuple

from attrs import evolve

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import HOME, Cell
from worldofpane.rules.battle.fighter import Fighter, Side, Status
from worldofpane.rules.hero.mode import Setting
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.combat.readout import Readout, Verdict, read, read_pop_up
from worldofpane.ui.combat.sights import Sights
from worldofpane.ui.session import Session
from worldofpane.ui.words.builds import aim_wordings
from worldofpane.ui.words.field import preview_wordings
from worldofpane.ui.words.numbers import number


class Token(NamedTuple):
    """What has a window: a piece, or the pop-up that lies over it."""

    piece: Fighter
    is_pop_up: bool = False

    @property
    def cell(self) -> Cell:
        """Between battles the hero has none, and waits at home."""
        return self.piece.cell or HOME

    @property
    def is_enemy(self) -> bool:
        return self.piece.side is Side.ENEMY


class Lineup:
    def __init__(self, session: Session, hand: Hand, sights: Sights) -> None:
        self.game, self.hand, self.sights = session.game, hand, sights
        self._session = session
        self.battle: Battle | None = None
        self.field: list[Token] = []
        self.crowd: list[Token] = []
        # As at the last update, so it still knows those that the latest events have removed.
        self.by_id: dict[int, Token] = {}
        # Each battle has new fixtures. These take over the windows of the last ones.
        self.heirs: dict[Token, Token] = {}
        self._readouts: dict[Token, Readout] = {}
        self._resting_fixtures: list[Fighter] | None = None

    @property
    def held(self) -> Token | None:
        piece = self.hand.piece
        return Token(piece, Status.POPPED_UP in piece.statuses) if piece else None

    def update(self) -> None:
        is_live = self._session.is_live
        battle, before = self.game.battle if is_live else None, self.field
        is_new_scene, self.battle = battle is not self.battle, battle
        self._readouts = {}
        self.crowd = [Token(enemy) for enemy in battle.crowd] if battle else []
        if is_live and not battle and self.game.mode.setting is Setting.DUNGEON:
            self.field = [Token(piece) for piece in (self.game.character.body, *self._fixtures())]
        else:
            self._resting_fixtures = None
            self.field = _standing(battle) if battle else []
        self.by_id = {t.piece.id: t for t in (*self.field, *self.crowd) if not t.is_pop_up}
        self.heirs = _heirs(before, self.field) if is_new_scene else {}

    def readout(self, token: Token) -> Readout:
        if token not in self._readouts:
            plain = read_pop_up() if token.is_pop_up else read(self.game, token.piece)
            is_in_play = self.hand.piece or self.hand.complainer or self.sights.at
            self._readouts[token] = self._with_preview(token, plain) if is_in_play else plain
        return self._readouts[token]

    def is_stirred(self, token: Token) -> bool:
        """Whether one of the crowd may look any different from the rest of its kind."""
        piece, hand = token.piece, self.hand
        is_target = self.battle and self.battle.state.target == piece.id
        is_handled = piece in (hand.piece, hand.complainer) or self._forecast(piece)
        return bool(piece.statuses or piece.missing_health or is_target or is_handled)

    def _with_preview(self, token: Token, readout: Readout) -> Readout:
        hand, piece = self.hand, token.piece
        verdict = None
        if token.is_pop_up != (Status.POPPED_UP in piece.statuses):
            pass
        elif piece.is_hero and self.sights.at:
            verdict = self._verdict_on_the_aim()
        elif piece is hand.piece and hand.outcome and self.battle:
            wordings = preview_wordings(hand.outcome, piece.who, self.battle.book)
            verdict = Verdict(wordings, is_allowed=True, cost=hand.outcome.cost)
        elif piece in (hand.piece, hand.complainer) and hand.refusal:
            verdict = Verdict((hand.refusal,), is_allowed=False)
        forecast = "" if token.is_pop_up else self._forecast(piece)
        return evolve(readout, verdict=verdict, forecast=forecast)

    def _verdict_on_the_aim(self) -> Verdict:
        if outcome := self.sights.outcome:
            return Verdict(aim_wordings(self.game.campaign.knack.knack.name, outcome), True)
        return Verdict((self.sights.refusal,), is_allowed=False)

    def _forecast(self, piece: Fighter) -> str:
        outcome = self.hand.outcome or self.sights.outcome
        damage = outcome.damage.get(piece.who) if outcome else None
        if not (outcome and damage):
            return ""
        return "Falls" if piece.who in outcome.gone else number(-damage)

    def _fixtures(self) -> list[Fighter]:
        """Stand-ins, so that their windows need not close and open between two battles."""
        if self._resting_fixtures is None:
            book, scale = self.game.content.battle, self.game.campaign.character.fixture_scale
            self._resting_fixtures = []
            for cell, kind in self.game.state.campaign.posts.items():
                fixture = Fighter(-1, kind, Side.HERO, scale, health=1, cell=cell)
                fixture.profile = book.profile(kind, scale)
                self._resting_fixtures.append(fixture)
        return self._resting_fixtures


def _standing(battle: Battle) -> list[Token]:
    others = (*battle.state.allies, *battle.field.enemies, *battle.state.chests)
    pieces = [battle.hero, *(piece for piece in others if piece.cell)]
    covered = [piece for piece in pieces if Status.POPPED_UP in piece.statuses]
    return [*map(Token, pieces), *(Token(piece, is_pop_up=True) for piece in covered)]


def _heirs(before: list[Token], after: list[Token]) -> dict[Token, Token]:
    newcomers = [each for each in after if each.piece.side is Side.HERO and each not in before]
    heirs = {}
    for old in (each for each in before if each.piece.side is Side.HERO and each not in after):
        if heir := next((each for each in newcomers if each.piece.kind == old.piece.kind), None):
            newcomers.remove(heir)
            heirs[old] = heir
    return heirs
