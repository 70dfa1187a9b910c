"""What a drag would do, found by making it in a copy of the battle. So it cannot be wrong."""

from copy import copy

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Cell, Mark
from worldofpane.rules.battle.events import Departed, GestureKind, Hurt, Trick, TrickPlayed
from worldofpane.rules.battle.fighter import Fighter, Status, Who
from worldofpane.rules.battle.gestures import Gesture, gesture_for
from worldofpane.rules.battle.knack import Knack
from worldofpane.rules.messages import Event, Outbox


@frozen
class Preview:
    kind: GestureKind
    cost: int
    # The damage to each, in the order that they are first hurt.
    damage: dict[Who, int]
    gone: tuple[Who, ...]
    tricks: tuple[Trick, ...]
    # Where the piece ends up, if it is still there, and every mark as it then lies.
    lands: Cell | None
    marks: tuple[Mark, ...]
    hero_cell: Cell
    poised: bool


@frozen
class KnackPreview:
    cells: tuple[Cell, ...]
    damage: dict[Who, int]
    gone: tuple[Who, ...]


def preview(gesture: Gesture) -> Preview:
    outbox = Outbox()
    battle = _understudy(gesture.battle, outbox)
    piece = battle.piece(gesture.piece.id)
    assert piece
    rehearsed = gesture_for(battle, piece, gesture.to)
    assert isinstance(rehearsed, Gesture)
    rehearsed.make()
    events = outbox.empty()
    return Preview(
        kind=gesture.kind,
        cost=gesture.cost,
        damage=_damage_in(events),
        gone=_gone_in(events),
        tricks=tuple(event.trick for event in events if isinstance(event, TrickPlayed)),
        lands=piece.cell,
        marks=tuple(enemy.mark for enemy in battle.field.enemies if enemy.mark),
        hero_cell=battle.field.hero_cell,
        poised=Status.POISED in battle.hero.statuses,
    )


def preview_without_spoilers(gesture: Gesture) -> Preview:
    """For the player, who could otherwise unmask a mimic or a decoy by hovering."""
    outcome = preview(gesture)
    involved = {gesture.piece.who, *outcome.damage, *outcome.gone}
    if gesture.kind is GestureKind.OPEN or _lookalikes(gesture.battle) & involved:
        return evolve(outcome, damage={}, gone=(), tricks=())
    return outcome


def preview_knack(knack: Knack, at: Cell, battle: Battle) -> KnackPreview:
    """Like a drag's, it gives away no decoy."""
    outbox = Outbox()
    knack.fire(at, _understudy(battle, outbox))
    events, cells = outbox.empty(), knack.cells(at, battle)
    damage, gone = _damage_in(events), _gone_in(events)
    if _lookalikes(battle) & {*damage, *gone}:
        return KnackPreview(cells, {}, ())
    return KnackPreview(cells, damage, gone)


def _damage_in(events: list[Event]) -> dict[Who, int]:
    damage: dict[Who, int] = {}
    for event in events:
        if isinstance(event, Hurt):
            damage[event.victim] = damage.get(event.victim, 0) + event.amount
    return damage


def _gone_in(events: list[Event]) -> tuple[Who, ...]:
    return tuple(event.fighter for event in events if isinstance(event, Departed))


def _lookalikes(battle: Battle) -> set[Who]:
    enemies = battle.field.enemies
    guises = {enemy.guise for enemy in enemies if enemy.guise != enemy.kind}
    return {enemy.who for enemy in enemies if enemy.guise in guises}


def _understudy(battle: Battle, outbox: Outbox) -> Battle:
    state, hero = battle.state, _double(battle.hero)
    traits = tuple(trait for trait in hero.profile.traits if not trait.acts_outside)
    hero.profile = evolve(hero.profile, traits=traits)
    copied = evolve(
        state,
        enemies=list(map(_double, state.enemies)),
        allies=list(map(_double, state.allies)),
        chests=list(map(_double, state.chests)),
        wounds={},
    )
    return Battle(copied, hero, copy(battle.grip), battle.book, copy(battle.dice), outbox)


def _double(fighter: Fighter) -> Fighter:
    double = evolve(fighter, statuses=dict(fighter.statuses))
    double.profile = fighter.profile
    return double
