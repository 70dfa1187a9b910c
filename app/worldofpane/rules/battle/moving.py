"""Pieces on the move by themselves: a step, a surge of the crowd, a sliding chest."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import (
    ALONG,
    COLUMNS,
    DISTANCE,
    LANES,
    NEIGHBOURS,
    ONE_CELL,
    Cell,
)
from worldofpane.rules.battle.events import Fate, Surged, Trick
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status


def next_cell(battle: Battle, enemy: Fighter) -> Cell | None:
    """Where it will stand after its step."""
    here = enemy.cell
    if here is None or enemy.span != ONE_CELL:
        return here
    return enemy.profile.gait.next_cell(enemy, here, battle.field)


def victims_from(battle: Battle, enemy: Fighter, cell: Cell | None) -> list[Fighter]:
    """Whom it could attack from there. In overtime nobody is out of reach."""
    if enemy.profile.gait.is_ranged or battle.overtime:
        return [each for each in battle.team(Side.HERO) if each.profile.is_targetable]
    if cell is None:
        return []
    victims = _allies_beside(battle, cell)
    return [battle.hero, *victims] if DISTANCE[cell][battle.field.hero_cell] == 1 else victims


def step_onto(battle: Battle, mover: Fighter, cell: Cell) -> None:
    """A chest there is kicked aside, a fixture flattened and a trap sprung."""
    field, there = battle.field, battle.field.at(cell)
    if there is mover:
        return
    if there is None:
        field.put(mover, cell)
    elif there.profile.rank is Rank.CHEST:
        field.swap(mover, there)
    else:
        _flatten(battle, mover, there)
        field.put(mover, cell)
        for trait in there.profile.traits:
            trait.on_trodden(there, mover, battle)


def carry(battle: Battle, enemy: Fighter, to: Cell) -> None:
    """Move one that would rather have stayed. Its mark goes with it."""
    if enemy.mark and enemy.cell:
        enemy.mark = enemy.mark.carried(enemy.cell, to)
    step_onto(battle, enemy, to)


def surge(battle: Battle) -> None:
    """The crowd presses each lane forward, and fills the cells that that leaves."""
    if not (crowd := battle.crowd):
        return
    field, waiting = battle.field, len(crowd)
    for column in range(1, COLUMNS):
        for lane in range(LANES):
            if field.at(cell := Cell(column, lane)):
                continue
            behind = field.on(ALONG[lane][column + 1 :])
            if pressed := next(filter(_gives_way, behind), None):
                field.put(pressed, cell)
            elif crowd:
                first = next((each for each in crowd if each.lane == lane), crowd[0])
                crowd.remove(first)
                field.put(first, cell)
    if waiting > len(crowd):
        battle.tell(Surged(waiting - len(crowd)))


def slide_chests(battle: Battle) -> None:
    field = battle.field
    for chest in [each for each in battle.state.chests if battle.draws_in(each)]:
        away, here = DISTANCE[field.hero_cell], chest.cell or field.hero_cell
        nearer = [cell for cell in NEIGHBOURS[here] if away[cell] < away[here] and cell.column]
        if free := next((cell for cell in nearer if field.at(cell) is None), None):
            field.put(chest, free)
        else:
            battle.remove(chest, Fate.DRAWN_IN)


def _allies_beside(battle: Battle, cell: Cell) -> list[Fighter]:
    return [
        ally
        for ally in battle.state.allies
        if ally.cell and ally.profile.is_targetable and DISTANCE[cell][ally.cell] == 1
    ]


def _gives_way(piece: Fighter) -> bool:
    is_busy = piece.mark or Status.BRACED in piece.statuses or piece.span != ONE_CELL
    return piece.side is Side.ENEMY and not is_busy


def _flatten(battle: Battle, mover: Fighter, fixture: Fighter) -> None:
    # One whose reach the mode has set is only pushed off the field, and acts from there.
    is_lost = fixture.reach is None
    if fixture.profile.rank is Rank.FIXTURE:
        battle.show_trick(mover, Trick.FLATTEN if is_lost else Trick.OUST, fixture)
    if is_lost:
        battle.remove(fixture, Fate.SPENT)
    else:
        battle.field.lift(fixture)
