"""The gestures, taught one at a time, each when the rules would allow it and it would help."""

from collections.abc import Iterator
from itertools import islice

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import LAST_COLUMN, NEIGHBOURS, Cell
from worldofpane.rules.battle.fighter import Fighter, Status
from worldofpane.rules.battle.gestures import Bowl, Dodge, Shove, Slam, gesture_for
from worldofpane.rules.battle.traits.moves import PopsUp
from worldofpane.rules.game import Game
from worldofpane.rules.journal import Journal, Tally
from worldofpane.ui.actions import Action

# Once may have been an accident.
_TO_LEARN = 2
_PINS_WORTH_A_BOWL = 3
_POP_UPS_TO_LEARN = 4


def dodge_lesson(game: Game) -> Iterator[str]:
    battle, is_known = game.battle, game.state.journal[Tally.DODGES] >= _TO_LEARN
    if battle and not is_known and battle.hero_is_marked and _can_get_clear(battle):
        yield f"You are marked! Drag your hero to a clear lane (key: {Action.LIFT_HERO.label})."


def lesson(game: Game) -> Iterator[str]:
    """One at most. The rarer the chance, the sooner it is pointed out."""
    if game.battle:
        yield from islice(_lessons(game.battle, game.state.journal), 1)


def _lessons(battle: Battle, journal: Journal) -> Iterator[str]:
    enemies, lift = battle.field.enemies, f"key: {Action.LIFT.label}"
    if not journal[Tally.BOWLS] and any(_is_worth_bowling(battle, each) for each in enemies):
        yield f"They are lined up. Drag the front one to the far end of its lane to bowl ({lift})."
    if any(Status.POPPED_UP in each.statuses for each in enemies) and _is_new(battle, journal):
        yield "A pop-up is shielding a monster. Drag it off: that takes no grip."
    if journal[Tally.SLAMS] < _TO_LEARN and any(_can_slam(battle, each) for each in enemies):
        yield f"Drag one monster's window onto another, and let go, to slam them ({lift})."
    if battle.state.chests and not journal[Tally.COINS_CLICKED]:
        yield f"A chest! Click it, or drag it to your hero (key: {Action.OPEN_CHEST.label})."
    # The slam comes first, unless there is nobody to slam into.
    is_next = (journal[Tally.SLAMS] or len(enemies) == 1) and not journal[Tally.SHOVES]
    if is_next and any(_can_shove_off(battle, each) for each in enemies):
        yield f"Drag a monster to an empty cell to shove it. Your next blow hits harder ({lift})."


def _can_get_clear(battle: Battle) -> bool:
    gestures = (gesture_for(battle, battle.hero, cell) for cell in battle.clear_cells)
    return any(isinstance(gesture, Dodge) for gesture in gestures)


def _is_worth_bowling(battle: Battle, enemy: Fighter) -> bool:
    assert enemy.cell
    gesture = gesture_for(battle, enemy, Cell(LAST_COLUMN, enemy.cell.lane))
    return isinstance(gesture, Bowl) and len(gesture.pins) >= _PINS_WORTH_A_BOWL


def _can_slam(battle: Battle, enemy: Fighter) -> bool:
    cells = (other.cell for other in battle.field.enemies if other.cell)
    return any(isinstance(gesture_for(battle, enemy, cell), Slam) for cell in cells)


def _can_shove_off(battle: Battle, enemy: Fighter) -> bool:
    """Only one that is close enough to be a nuisance."""
    if enemy.cell is None or enemy.cell not in NEIGHBOURS[battle.field.hero_cell]:
        return False
    cells = NEIGHBOURS[enemy.cell]
    return any(isinstance(gesture_for(battle, enemy, cell), Shove) for cell in cells)


def _is_new(battle: Battle, journal: Journal) -> bool:
    """Nothing counts pop-ups dismissed, so this goes by how many of their senders are slain."""
    monsters = battle.book.monsters
    senders = (k for k in journal.bestiary if PopsUp in map(type, monsters[k].traits))
    return sum(journal.bestiary[kind] for kind in senders) < _POP_UPS_TO_LEARN
