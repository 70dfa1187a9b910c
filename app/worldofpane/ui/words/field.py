"""The field: its cells and marks, what stands on it, and what a drop will do."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Mark
from worldofpane.rules.battle.fighter import Fighter, Side, Status
from worldofpane.rules.battle.gestures import cannot_lift
from worldofpane.rules.battle.strikes import damage_range, impact_damage
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.pieces import Snaps, Strengthens
from worldofpane.ui.words.intents import span
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.places import cell_name, marked_cells
from worldofpane.ui.words.previews import preview_summary, preview_wordings
from worldofpane.ui.words.refusals import PLAIN
from worldofpane.ui.words.statuses import status_line, status_tag
from worldofpane.ui.words.traits import rounds

__all__ = [
    "cell_name",
    "drag_tip",
    "grip_line",
    "mark_line",
    "piece_captions",
    "preview_summary",
    "preview_wordings",
    "status_line",
    "status_tag",
]


def mark_line(mark: Mark) -> str:
    when = "this round" if mark.turns == 1 else f"in {rounds(mark.turns)}"
    return f"A blow lands on {marked_cells(mark)} {when}."


def grip_line(battle: Battle) -> str:
    """It follows the pips, which give the count."""
    grip, most = battle.grip, battle.term(Term.MOST_GRIP)
    if grip.pips >= most:
        return "full"
    return f"next in {rounds(max(1, battle.term(Term.GRIP_ROUNDS) - grip.rested))}"


def piece_captions(battle: Battle, piece: Fighter) -> tuple[str, ...]:
    """What anyone but an enemy is about, the longest first."""
    if piece.is_hero and battle.hero_is_marked:
        return _under_a_mark(battle)
    if piece.is_hero and Status.POISED in piece.statuses:
        return "Ripostes next", "Riposte!"
    if piece.side is Side.NOBODY:
        if battle.draws_in(piece):
            return "Sliding your way", "Coming"
        return "Click to open", "Click me"
    if trap := piece.profile.trait(Snaps):
        damage = number(impact_damage(battle, trap.percent))
        return f"Snaps for {damage}", f"Snaps {damage}"
    if fire := piece.profile.trait(Strengthens):
        if fire.lent_percent(piece, battle.hero) == fire.percent:
            return f"You deal +{fire.percent - 100}%", f"+{fire.percent - 100}%"
        return "Too far to warm you", "Too far"
    return _next_blow(battle, piece)


def _under_a_mark(battle: Battle) -> tuple[str, ...]:
    """The hero's window hides its own cell's countdown."""
    marks, here = (enemy.mark for enemy in battle.field.enemies), battle.field.hero_cell
    turns = min(mark.turns for mark in marks if mark and here in mark.cells)
    if battle.clear_cells:
        return f"Hit in {turns}! Drag me to safety", f"Hit in {turns}! Drag me", f"Dodge in {turns}"
    return f"Hit in {turns}! Shove its maker", f"Hit in {turns}"


def drag_tip(battle: Battle, piece: Fighter) -> str:
    """What dragging it is good for, or why it cannot be lifted."""
    if refusal := cannot_lift(battle, piece):
        return PLAIN[refusal]
    if piece.is_hero:
        return f"Drag to another lane to dodge, {_price(battle.term(Term.DODGE_COST))}."
    if piece.side is Side.NOBODY:
        return "Click it, or drag it to the hero, to open it for free."
    if piece.side is Side.HERO:
        return f"Drag to a free cell to move it, {_price(1)}."
    if Status.POPPED_UP in piece.statuses:
        return "Drag the pop-up off it, for free."
    if piece.span.lanes > 1:
        return f"Drag its corner to prune it, {_price(1)}."
    return (
        "Drag onto an enemy to slam, to a free cell to shove, or to the end of its lane to bowl, "
        f"{_price(battle.throw_cost(piece))}."
    )


def _price(grip: int) -> str:
    return f"for {grip} grip" if grip else "for free"


def _next_blow(battle: Battle, piece: Fighter) -> tuple[str, ...]:
    if piece.is_dazed:
        return ("Stunned",)
    if not piece.profile.is_armed:
        return ("Stands by",)
    victim = battle.victim_for(piece)
    if victim is None:
        return ("Nobody in range", "Idle") if battle.enemies else ("Victorious",)
    verb = battle.book.monsters[piece.kind].verb if piece.kind else "Strikes"
    damage = span(damage_range(battle, piece, victim))
    return f"{verb} next · {damage}", f"{verb} {damage}", damage
