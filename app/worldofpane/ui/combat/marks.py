"""What lies on the field's cells: corners, danger, sunlight, and where the held piece may go."""

from PySide6.QtCore import QRect, QSize

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import CELLS, Cell, Mark
from worldofpane.rules.values import LookId
from worldofpane.ui.combat import stamps
from worldofpane.ui.combat.grid import Grid, centred
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.combat.sights import Sights
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.theme import GOLD, GOOD, HEALTH, MAGIC, QUIET

_SUNLIGHT = "#ffe9a0"


def marks_on_show(battle: Battle, hand: Hand) -> tuple[Mark, ...]:
    """While a piece is held, as they would lie after the drop."""
    if hand.outcome:
        return hand.outcome.marks
    return tuple(enemy.mark for enemy in battle.field.enemies if enemy.mark)


def danger(battle: Battle, hand: Hand) -> dict[Cell, int]:
    """The rounds until the first blow lands on each marked cell."""
    latest_first = sorted(marks_on_show(battle, hand), key=lambda mark: -mark.turns)
    return {cell: mark.turns for mark in latest_first for cell in mark.cells}


def ground_stamps(battle: Battle | None, hand: Hand, grid: Grid) -> list[Stamp]:
    """An occupied cell gets only a border."""
    if battle is None:
        return [Stamp(stamps.corners, grid.rect(cell), QUIET.name()) for cell in CELLS]
    rounds, sunlit = danger(battle, hand), _sunlit_lanes(battle)
    laid = []
    for cell in CELLS:
        rect, there = grid.rect(cell), battle.field.at(cell)
        is_aimed_at = hand.piece is not None and cell == hand.to
        if cell in rounds:
            colour, emblem = HEALTH.name(), Stamp(stamps.chevrons, rect, str(rounds[cell]))
        elif cell.lane in sunlit:
            sun = centred(rect.size() / 2, rect.center())
            colour, emblem = _SUNLIGHT, Stamp(stamps.sprite, sun, "items/sun")
        elif cell in hand.options:
            colour, emblem = "", Stamp(stamps.spot, rect, GOOD.name())
        else:
            colour, emblem = "", None
        if is_aimed_at and cell != hand.origin:
            colour = (GOLD if hand.outcome else QUIET).name()
        if there and there.span != (1, 1) and not colour:
            continue
        if colour:
            laid.append(Stamp(stamps.border, rect, colour))
        else:
            laid.append(
                Stamp(stamps.corners, rect, (GOOD if cell in hand.options else QUIET).name())
            )
        if emblem and there is None and not is_aimed_at:
            laid.append(emblem)
    return laid


def sights_stamps(sights: Sights, grid: Grid, calling: LookId) -> list[Stamp]:
    """Over the pieces: the cells that the knack would touch, and its picture where it is aimed."""
    if sights.at is None:
        return []
    aimed, side = grid.rect(sights.at), min(grid.cell.width(), grid.cell.height()) // 2
    cells = sights.outcome.cells if sights.outcome else ()
    return [
        *(Stamp(stamps.border, grid.rect(cell), MAGIC.name()) for cell in cells),
        Stamp(stamps.border, aimed, (GOLD if sights.outcome else QUIET).name()),
        Stamp(stamps.sprite, QRect(aimed.topLeft(), QSize(side, side)), f"knacks/{calling}"),
    ]


def without_corners(laid: list[Stamp]) -> list[Stamp]:
    return [stamp for stamp in laid if stamp.drawing is not stamps.corners]


def _sunlit_lanes(battle: Battle) -> set[int | None]:
    return {trait.sunlit_lane() for enemy in battle.field.enemies for trait in enemy.profile.traits}
