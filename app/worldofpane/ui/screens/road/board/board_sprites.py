"""Who and what is on the board at this tick, as sprites."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QObject
from PySide6.QtGui import QColor

from worldofpane.rules.battle.events import Attacked, Hurt, SpellCast
from worldofpane.rules.hero.events import PotionDrunk
from worldofpane.rules.messages import Event
from worldofpane.rules.road import events
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Foe, Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import BuildingId
from worldofpane.ui import theme
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.screens.road.board.sprite import Sprite
from worldofpane.ui.session import Session
from worldofpane.ui.words import names

HERO = "hero"
# Figures stand on the road, so their middles are a little above it.
_LIFT = 0.2
_ELBOW_ROOM = 0.7
_ACTING_TICKS = 3
_REMARK_TICKS = 9
_TICKS_A_STRIDE = 2
# The share of a boss's entrance that its lair takes to land or open.
_LAIR_SHARE = 0.5
_ROCKET_HEIGHT = 5


class BoardSprites(QObject):
    """Its effects run on game time, so a paused board is a still picture."""

    def __init__(self, session: Session, road: RingRoad, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._road = session, road
        self._action = ("stand", 0)
        self._faces_left = False
        # Words that float up from a tile, and the tick when they began.
        self._remarks: dict[Tile, tuple[str, QColor, int]] = {}
        session.happened.connect(self._note)

    def sprites(self) -> dict[str, Sprite]:
        """Back to front, each under a name that it keeps from tick to tick."""
        run = self._road.run
        found = {
            f"pickup {each.id}": Sprite(
                each.tile.x,
                each.tile.y,
                ("items", scenery.pickup_picture(each)),
                0.6,
                colour=theme.GOLD.name(),
            )
            for each in run.pickups
        }
        for lair, share in self.opening_lairs().items():
            found |= _opening(lair, share, is_new=lair not in self._road.world.buildings)
        figures = list(self._foes())
        for soldier in run.soldiers:
            x, y = self._place(soldier)
            sprite = Sprite(x, y, ("monsters", self._road.rules.hero.soldier), 0.8)
            figures.append((f"soldier {soldier.id}", sprite))
        found |= sorted(figures, key=lambda figure: figure[1].y)
        return found | {HERO: self._hero()} | dict(self._floating_words())

    def opening_lairs(self) -> dict[Building, float]:
        """The lairs whose boss is about to come out, and how far each has got, from 0 to 1."""
        road, lairs = self._road, {}
        for foe in road.run.foes:
            if foe.kind in road.rules.lairs and foe.out_of and self._emerged(foe) < _LAIR_SHARE:
                lair = Building(road.rules.lairs[foe.kind].building, foe.out_of)
                lairs[lair] = self._emerged(foe) / _LAIR_SHARE
        return lairs

    def _emerged(self, foe: Foe) -> float:
        return 1 if reduced_motion() else scenery.emerged(self._road, foe, 1)

    def _place(self, walker: Walker) -> tuple[float, float]:
        x, y = scenery.position(self._road, walker, 1)
        return (round(x), round(y) - _LIFT) if reduced_motion() else (x, y - _LIFT)

    def _foes(self) -> Iterator[tuple[str, Sprite]]:
        """Those on one spot are shown as the strongest of them, with a count. A boss stands out."""
        road, spots = self._road, defaultdict(list)
        for foe in road.run.foes:
            is_alone = foe.kind in road.rules.lairs or self._emerged(foe) < 1
            spots[foe.id if is_alone else (foe.came_from, foe.at)].append(foe)
        for foes in spots.values():
            leader = max(foes, key=lambda foe: road.battle_book.monsters[foe.kind].health)
            count = f"×{len(foes)}" if len(foes) > 1 else ""
            yield f"foe {leader.id}", evolve(self._foe(leader), badge=count)

    def _foe(self, foe: Foe) -> Sprite:
        out, size = self._emerged(foe), 1.0
        if foe.kind in self._road.rules.lairs:
            out, size = max(0, out - _LAIR_SHARE) / (1 - _LAIR_SHARE), 1.45
        # Nothing else on the board has a red disc.
        disc = theme.HEALTH.name()
        x, y = self._place(foe)
        if foe.fighter is not None and foe.at == self._road.run.hero.at:
            # Out from behind the hero.
            x += -_ELBOW_ROOM if self._faces_left else _ELBOW_ROOM
        return Sprite(x, y, ("monsters", foe.kind), size * min(1, 2 * out), colour=disc)

    def _hero(self) -> Sprite:
        road, run = self._road, self._road.run
        x, y = self._place(run.hero)
        here, before = run.here, road.world.road[run.hero.came_from]
        rival = next((run.tile_of(foe) for foe in run.foes if foe.fighter is not None), None)
        if heading := (rival.x - here.x if rival else here.x - before.x):
            self._faces_left = heading < 0
        pose = self._pose()
        if pose == "strike" and rival and (apart := here.distance_squared(rival) ** 0.5):
            x, y = x + (rival.x - here.x) * 0.3 / apart, y + (rival.y - here.y) * 0.3 / apart
        picture = ("heroes", f"{road.character.hero.look}_{pose}")
        disc = theme.MANA.name()
        return Sprite(x, y - 0.1, picture, 1.15, self._faces_left, colour=disc)

    def _pose(self) -> str:
        ticks, (action, until) = self._road.run.ticks, self._action
        if reduced_motion():
            return "stand"
        if ticks < until:
            return action
        return "walk" if self._road.battle is None and ticks // _TICKS_A_STRIDE % 2 else "stand"

    def _floating_words(self) -> Iterator[tuple[str, Sprite]]:
        for tile, (words, ink, began) in list(self._remarks.items()):
            age = (self._road.run.ticks - began) / (_REMARK_TICKS * self._session.clock.speed)
            if age >= 1:
                del self._remarks[tile]
                continue
            # On the top row there is no room above.
            rise = (0.9 + (0 if reduced_motion() else age / 2)) * (1 if tile.y else -1)
            sprite = Sprite(tile.x, tile.y - rise, words=words, colour=ink.name())
            yield f"words {tile} {began}", sprite

    def _note(self, event: Event) -> None:
        until = self._road.run.ticks + _ACTING_TICKS
        match event:
            case Attacked(attacker=attacker) if attacker.is_hero:
                self._action = ("strike", until + self._session.clock.speed)
            case SpellCast():
                self._action = ("cast", until + self._session.clock.speed)
            case _:
                self._remark_on(event)

    def _remark_on(self, event: Event) -> None:
        run = self._road.run
        here = run.here
        match event:
            case Hurt(victim=victim, amount=amount) if victim.is_hero and amount:
                self._remarks[here] = (f"−{amount}", theme.WARNING, run.ticks)
            case PotionDrunk(healed=healed) | events.HealedInPassing(healed=healed):
                self._remarks[here] = (f"+{healed}", theme.GOOD, run.ticks)
            case events.TrapSprung(tile=tile, damage=damage):
                self._remarks[tile] = (f"Snap! {damage}", theme.TEXT, run.ticks)
            case events.TaxPaid(tile=tile, gold=gold):
                self._remarks[tile] = (f"−{gold:,} gold", theme.WARNING, run.ticks)
            case events.Combined(merge=merge):
                name = names.building(self._session.game.content, merge.result)
                self._remarks[merge.tile] = (f"{name}!", theme.GOLD, run.ticks)
            case events.Lapsed(building=building):
                self._remarks[building.tile] = ("Gone", theme.QUIET, run.ticks)
            case events.LandYielded(health=health, gold=gold) if health or gold:
                gifts = ((health, "health"), (gold, "gold"))
                words = ", ".join(f"+{amount} {noun}" for amount, noun in gifts if amount)
                self._remarks[here] = (words, theme.GOOD, run.ticks)
            case events.PickupTaken(pickup=pickup, gold=gold):
                words = f"+{gold} gold" if gold else "Bagged"
                self._remarks[pickup.tile] = (words, theme.GOLD, run.ticks)


def _opening(lair: Building, share: float, *, is_new: bool) -> dict[str, Sprite]:
    """A new lair rises, but a rocket drops in. A rocket already there makes a test flight."""
    x, y = lair.tile.x, lair.tile.y
    if lair.kind != BuildingId("rocket"):
        size = 0.3 + share if is_new else 1 + 0.3 * share
        return {
            lair.kind: Sprite(x, y, ("buildings", scenery.SHUT.get(lair.kind, lair.kind)), size)
        }
    height = _ROCKET_HEIGHT * (1 - share) ** 2 * (1 if is_new else 3 * share)
    return {
        "flame": Sprite(x - 0.1, y - height + 0.6, ("buildings", "campfire"), 0.7),
        "rocket": Sprite(x, y - height, ("buildings", "rocket"), 1.3),
    }
