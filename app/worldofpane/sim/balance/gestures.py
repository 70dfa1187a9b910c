"""What dragging, and each kind of drag, does to the time that a campaign takes."""

from collections.abc import Iterator

from worldofpane.rules.battle.events import GestureKind
from worldofpane.sim.balance.finding import Finding, Mapper, at_least
from worldofpane.sim.balance.runs import Run, median_minutes, play_all
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits


def _without(*kinds: GestureKind) -> Habits:
    return Habits(banned_gestures=frozenset(kinds))


# Each with how many times as long as the attentive bot it must take.
RIVALS = {
    "The clicker": (Attention.CLICKER, USUAL_HABITS, 1.2),
    "Banning shove": (Attention.ATTENTIVE, _without(GestureKind.SHOVE), 1.05),
    "Banning slam": (Attention.ATTENTIVE, _without(GestureKind.SLAM), 1.05),
    "Banning dodge": (Attention.ATTENTIVE, _without(GestureKind.DODGE), 1.05),
    "Dragging at random": (Attention.ATTENTIVE, Habits(drags_at_random=True), 1.1),
    "Only slamming": (
        Attention.ATTENTIVE,
        _without(GestureKind.SHOVE, GestureKind.BOWL, GestureKind.DODGE),
        1.1,
    ),
}


def findings(mapper: Mapper, usual: list[Run]) -> Iterator[Finding]:
    for name, (bot, habits, least) in RIVALS.items():
        minutes = median_minutes(play_all(mapper, [run.seed for run in usual], habits, bot))
        subject = f"{name} ({minutes:.0f} min) over attentive"
        yield at_least(subject, minutes / median_minutes(usual), least, "×")
