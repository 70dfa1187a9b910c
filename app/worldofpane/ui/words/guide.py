"""How the field works: the first page of Help, and each way of moving for the bestiary."""

from typing import NamedTuple

from worldofpane.rules.battle import gaits
from worldofpane.rules.battle.book import BattleRules, Monster
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.battle.trait import Gait, Term
from worldofpane.rules.content import Content
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.ui.actions import Action
from worldofpane.ui.words.traits import rounds

GAITS: dict[type[Gait], str] = {
    gaits.Walks: "Walks a cell a turn, and strikes once it is beside you.",
    gaits.Tramples: "Tramples straight ahead, over any fixture.",
    gaits.Flies: "Flies two cells a turn over anything, changing lanes as it goes.",
    gaits.Bounces: "Bounces towards you on the slant.",
    gaits.Burrows: "Burrows, and comes up beside you from any distance.",
    gaits.Leaps: "Leaps two columns at a bound, over whatever is between.",
    gaits.Mirrors: "Crosses to the opposite lane with each step.",
    gaits.Darts: "Darts in for a sting, and straight out again.",
    gaits.Tracks: "Keeps to your lane, however you dodge.",
    gaits.Tends: "Keeps beside the friend that it looks after.",
    gaits.Interposes: "Gets in front of the friend that it protects.",
    gaits.Rooted: "Stays wherever it is put, and attacks from there.",
    gaits.Shoots: "Hangs back, and shoots from any distance.",
    gaits.Skulks: "Gets behind a friend, and shoots from cover.",
    gaits.Circles: "Circles the far end of the field, and shoots.",
}


class Entry(NamedTuple):
    heading: str
    words: str


def handling(monster: Monster) -> list[str]:
    """How it moves, and what it takes to move it."""
    lines = [GAITS[type(monster.gait)]]
    if monster.weight > 1:
        lines.append(f"Heavy: a throw takes {monster.weight} grip.")
    if monster.rank is Rank.BOSS and monster.advice:
        lines.append(monster.advice)
    return lines


def gestures(rules: BattleRules) -> dict[str, Entry]:
    """By the name of its diagram."""
    reach = rules.terms[Term.REACH]
    return {
        "slam": Entry(
            "Slam",
            f"Drop a monster on another, up to {reach} cells away. Both are hurt and lose a turn. "
            "A cracked one shatters over its neighbours.",
        ),
        "shove": Entry(
            "Shove",
            f"Drop a monster on a free cell, up to {reach} away. Its mark moves with it, and your "
            f"next blow on it deals {rules.terms[Term.OFF_BALANCE_PERCENT]}%.",
        ),
        "bowl": Entry(
            "Bowl",
            "Drop a monster on the far end of its lane. It hits everyone behind it, "
            "and a horde is a great many everyones.",
        ),
        "dodge": Entry(
            "Dodge",
            "Drag your hero to another lane. Get out from under a mark, "
            "and your next attack is a riposte that cannot miss.",
        ),
    }


def field_rules(rules: BattleRules) -> tuple[Entry, ...]:
    terms = rules.terms
    return (
        Entry(
            "Grip",
            f"Drags cost grip. You hold {terms[Term.MOST_GRIP]}, and one comes back every "
            f"{rounds(terms[Term.GRIP_ROUNDS])}. Time stops while you hold a window, "
            "and the window says what the drop will do.",
        ),
        Entry(
            "Marks",
            f"Red cells are hit after {rounds(terms[Term.MARK_TURNS])}, whoever is there by then. "
            "That can be a monster.",
        ),
        Entry(
            "Chests and pop-ups",
            f"Click a chest to open it ({Action.OPEN_CHEST.label}), unless it has a tongue. "
            "Drag a pop-up off the monster that it shields. Neither costs grip.",
        ),
        Entry(
            "Without a mouse, or without windows",
            f"{Action.LIFT.label} lifts the target and {Action.LIFT_HERO.label} the hero. "
            f"{Action.MOVE.label} aim, {Action.CONFIRM.label} drops and {Action.BACK.label} puts "
            "back. The miniature in the main window takes the same drags.",
        ),
    )


def build_rules(content: Content) -> tuple[Entry, ...]:
    callings = content.hero.callings.values()
    wait = content.battle.rules.terms[Term.KNACK_ROUNDS]
    return (
        Entry(
            "Callings",
            f"Each has a standing rule from level {min(each.level for each in callings)}. "
            f"{Action.BUILD.label} shows yours. A blow, wherever a rule speaks of one, "
            "is your weapon's average damage.",
        ),
        Entry(
            "Knacks",
            f"From level {min(each.knack.level for each in callings)}, {Action.KNACK.label} stops "
            f"time and aims your knack. Click the field, or press {Action.KNACK.label} again. "
            f"It then waits {rounds(wait)}.",
        ),
        Entry(
            "Etchings",
            "Bosses, elites and some chests offer two. Each piece of gear holds one, and keeps it "
            f"through upgrades. {Action.LEVEL_UP.label} shows an offer against what you wear.",
        ),
        Entry(
            "Fusions",
            f"Certain pairs of passives, both at level {MAX_PASSIVE_LEVEL}, add a new rule to "
            f"their own. {Action.BUILD.label} lists all {len(content.hero.fusions)}.",
        ),
    )
