"""What is shown of a piece, read from the state."""

from enum import Enum, StrEnum, auto
from functools import cache, cached_property
from typing import NamedTuple

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.book import BattleBook, Monster
from worldofpane.rules.battle.cells import LAST_COLUMN
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.intents import Attack, Flee, Install, Intent, TakeAim, Unleash
from worldofpane.rules.battle.strikes import has_cover
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.falling import Splits
from worldofpane.rules.battle.traits.pieces import Amends
from worldofpane.rules.battle.turns import intent_of
from worldofpane.rules.game import Game
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.words.field import piece_captions, status_tag
from worldofpane.ui.words.intents import wordings
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.recruiting import shown_name
from worldofpane.ui.words.traits import amendment_wordings

_TICKS_A_STRIDE = 3
_THREATS = (TakeAim, Unleash, Install, Flee)


class Role(StrEnum):
    """Its window's role, which rules for tiling window managers rely on."""

    ENEMY = auto()
    HERO = auto()
    ALLY = auto()
    FIXTURE = auto()
    LOOT = auto()


_GLASS = {
    Role.HERO: ("#2f6fd0", "#3f8fe0", "#3a55c0"),
    Role.ALLY: ("#2fa35c", "#4cae4f", "#1f9a78"),
    Role.FIXTURE: ("#2f9aa3", "#3a8fb5", "#35a595"),
    Role.LOOT: ("#c9a227", "#b8a52a", "#d9932e"),
}
_ELITE = ("#c8ccd8", "#8f96b0", "#e0405a")
_BOSS_GOLD = ("#b8862a", "#d9a52e")


class Stature(Enum):
    """The share of its cells that it fills."""

    SMALL = 0.8
    ORDINARY = 0.94
    LARGE = 1.1


class Aim(Enum):
    NONE = auto()
    # The player's target, while the hero waits for it to stop reeling.
    CHOSEN = auto()
    NEXT = auto()


class Picture(NamedTuple):
    folder: str
    key: str


class Verdict(NamedTuple):
    """What a held piece says its drop will do, or why it is refused."""

    wordings: tuple[str, ...]
    is_allowed: bool
    cost: int = 0


@frozen(cache_hash=True)
class Readout:
    """Two pieces with equal readouts look the same, so they can share their pictures."""

    role: Role
    picture: Picture
    name: str
    colours: tuple[str, ...]
    # Its next move in ever fewer words.
    captions: tuple[str, ...]
    # With no maximum it has no bar.
    health: int = 0
    max_health: int = 0
    stature: Stature = Stature.ORDINARY
    in_crowd: bool = False
    threatens: bool = False
    cracked: bool = False
    prunable: bool = False
    aim: Aim = Aim.NONE
    statuses: tuple[str, ...] = ()
    has_cover: bool = False
    # Pips held and the most that can be, and steps of a progress bar done and needed.
    grip: tuple[int, int] | None = None
    progress: tuple[int, int] | None = None
    verdict: Verdict | None = None
    # What the drop of the held piece would do to this one.
    forecast: str = ""

    @property
    def health_text(self) -> str:
        return f"{number(self.health)} / {number(self.max_health)}"

    @property
    def tags(self) -> tuple[str, ...]:
        return (*self.statuses, "Cover") if self.has_cover else self.statuses

    @property
    def cracks(self) -> int:
        """From 0 to 3: hairlines come before the enemy is cracked."""
        if self.cracked:
            return 3
        if self.role is not Role.ENEMY or not self.max_health:
            return 0
        return (self.health * 4 <= self.max_health * 3) + (self.health * 2 <= self.max_health)

    @cached_property
    def is_idle(self) -> bool:
        """Unhurt and far from the action, like most of a horde."""
        is_quiet = not (self.statuses or self.verdict or self.forecast) and self.aim is Aim.NONE
        return self.in_crowd and is_quiet and self.health == self.max_health

    @property
    def summary(self) -> str:
        parts = [f"Health {self.health_text}"] if self.max_health else []
        parts += [self.captions[0].rstrip(".!"), *self.tags]
        parts += ["Cracked"] if self.cracked else []
        parts += [] if self.aim is Aim.NONE else ["Your target"]
        return ". ".join(parts) + "."


def read(game: Game, piece: Fighter) -> Readout:
    battle = game.battle
    if piece.is_hero:
        return _read_hero(game, piece)
    if battle and piece.side is Side.ENEMY:
        return _read_enemy(battle, piece, game.mode.colours)
    role, monster = role_of(piece), monster_of(game.content.battle, piece)
    has_health = role is Role.ALLY
    return Readout(
        role,
        picture_of(game.content.battle, piece),
        monster.name,
        _GLASS[role],
        piece_captions(battle, piece) if battle else ("Comes along",),
        health=piece.health * has_health,
        max_health=piece.profile.max_health * has_health,
        stature=Stature.ORDINARY if has_health else Stature.SMALL,
        statuses=_statuses(battle, piece),
    )


def read_pop_up() -> Readout:
    captions = ("Shields the one beneath: drag it off", "Drag me off")
    colours = ("#d04fb0", "#e0609a", "#b04fd0")
    return Readout(Role.ENEMY, Picture("items", "pop_up"), "Pop-up", colours, captions)


def role_of(piece: Fighter) -> Role:
    if piece.side is not Side.HERO:
        return Role.ENEMY if piece.side is Side.ENEMY else Role.LOOT
    if piece.is_hero:
        return Role.HERO
    return Role.ALLY if piece.profile.is_targetable else Role.FIXTURE


def monster_of(book: BattleBook, piece: Fighter) -> Monster:
    assert piece.guise, "The hero is no monster."
    return book.monsters[piece.guise]


def seen_as(battle: Battle, enemy: Fighter) -> Fighter:
    """One in disguise shows the health and plans of its model, or they would give it away."""
    guise = enemy.guise
    return next(iter(battle.kin(guise)), enemy) if guise and guise != enemy.kind else enemy


def tell_of(battle: Battle, enemy: Fighter) -> str:
    """What it really is, for those who cannot follow a shuffle with their eyes."""
    return battle.book.monsters[enemy.kind].name if enemy.kind and enemy.guise != enemy.kind else ""


def _read_hero(game: Game, hero: Fighter) -> Readout:
    battle = game.battle
    is_striding = game.state.tick // _TICKS_A_STRIDE % 2 and not (battle or reduced_motion())
    pose = "walk" if is_striding else "stand" if hero.alive else "fallen"
    return Readout(
        Role.HERO,
        Picture("heroes", f"{game.hero.look}_{pose}"),
        shown_name(game.hero.name),
        _GLASS[Role.HERO],
        piece_captions(battle, hero) if battle else ("Walks on",),
        health=hero.health,
        max_health=hero.profile.max_health,
        threatens=bool(battle and battle.hero_is_marked),
        statuses=_statuses(battle, hero),
        grip=(battle.grip.pips, battle.term(Term.MOST_GRIP)) if battle else None,
    )


def _read_enemy(battle: Battle, enemy: Fighter, colours: tuple[str, ...]) -> Readout:
    model, book = seen_as(battle, enemy), battle.book
    monster, intent = monster_of(book, model), _shown_intent(battle, model)
    chosen = Aim.CHOSEN if enemy.id == battle.state.target else Aim.NONE
    # Those that every enemy here has are named once, above the field.
    elite = [book.quirks[key].name for key in model.quirks if key not in battle.state.quirks]
    tell = tell_of(battle, enemy) if reduced_motion() else ""
    return Readout(
        Role.ENEMY,
        picture_of(book, model),
        " ".join((*elite, monster.name)),
        _BOSS_GOLD + colours[:1] if monster.rank is Rank.BOSS else _ELITE if elite else colours,
        (*_rule_of(model), *wordings(intent, monster, model.profile.traits)),
        health=model.health,
        max_health=model.profile.max_health,
        stature=Stature.LARGE if elite else _stature(book, monster),
        in_crowd=enemy.cell is None,
        threatens=isinstance(intent, _THREATS),
        cracked=battle.is_cracked(model),
        prunable=enemy.is_prunable,
        aim=Aim.NEXT if enemy is battle.victim_for(battle.hero) else chosen,
        statuses=tuple(filter(None, (tell, *_statuses(battle, model), *elite))),
        has_cover=enemy.cell is not None and has_cover(battle, enemy),
        progress=(enemy.span.columns, LAST_COLUMN) if isinstance(intent, Install) else None,
    )


def _rule_of(enemy: Fighter) -> tuple[str, ...]:
    """A rule that it rewrites matters more than its next blow."""
    amends = enemy.profile.trait(Amends)
    return amendment_wordings(amends) if amends else ()


def _shown_intent(battle: Battle, enemy: Fighter) -> Intent:
    """A plain attack can be critical, so its range runs up to that. A wind-up cannot."""
    intent = intent_of(battle, enemy)
    if isinstance(intent, Attack):
        return Attack(evolve(intent.damage, high=intent.damage.critical))
    return intent


def _statuses(battle: Battle | None, piece: Fighter) -> tuple[str, ...]:
    held = battle.statuses_to_come(piece) if battle else piece.statuses
    # Where only one fits, a throw should be seen to have worked.
    statuses = sorted(held.items(), key=lambda each: each[0] is Status.BRACED)
    return tuple(filter(None, (status_tag(*each) for each in statuses)))


def picture_of(book: BattleBook, piece: Fighter) -> Picture:
    return _drawing(monster_of(book, piece).picture or f"monsters/{piece.guise}", piece.phase)


@cache
def _drawing(path: str, phase: int) -> Picture:
    """A later phase has a drawing of its own if there is one with its number."""
    folder, _, key = path.partition("/")
    later = f"{key}_{phase + 1}"
    return Picture(folder, later if phase and picture_path(folder, later).exists() else key)


def _stature(book: BattleBook, monster: Monster) -> Stature:
    if monster.rank is Rank.BOSS:
        return Stature.LARGE
    is_small = monster.rank is Rank.PART or monster in _splinters(tuple(book.monsters.items()))
    return Stature.SMALL if is_small else Stature.ORDINARY


@cache
def _splinters(table: tuple[tuple[str, Monster], ...]) -> frozenset[Monster]:
    """Those that a larger monster splits into."""
    monsters = dict(table)
    splits = ((m, t) for m in monsters.values() for t in m.traits if isinstance(t, Splits))
    return frozenset(monsters[t.into] for m, t in splits if monsters[t.into].health < m.health)
