"""The standing orders: what each means, and why they have changed course or stopped."""

from worldofpane.rules.away import LONGEST_HOURS
from worldofpane.rules.campaign.course import CourseChanged, Reason
from worldofpane.rules.campaign.orders import Aim, Firing, Leaning
from worldofpane.rules.campaign.way import DoorOrder
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.ui.actions import Action
from worldofpane.ui.words import names

_CHANGES = {
    Reason.FELL_BACK: "{falls} falls in {left}: your orders drop back to {bound_for}.",
    Reason.SHUNS_THE_BOSS: "{falls} falls, and nowhere easier: your orders keep clear of the boss.",
    Reason.DARES_THE_BOSS: "Fit again: your orders will try the boss of {left}.",
    Reason.CLIMBED_BACK: "Fit again: your orders climb back to {bound_for}.",
    Reason.PRESSED_ON: "Ready for more: your orders press on to {bound_for}.",
}
# For each order that is a choice: what each option is called, and what it does.
AIMS = {
    Aim.NEAREST: ("The nearest", "Your hero hits whoever is closest, unless you choose."),
    Aim.WEAKEST: ("The weakest", "Whoever has the least health left."),
    Aim.TROUBLE: ("Troublemakers", "Guards, thieves, casters and healers, and a boss last."),
}
FIRINGS = {
    Firing.BY_HAND: ("By hand", "It is fired only by you."),
    Firing.WORTHWHILE: ("When worthwhile", "Whenever it is ready and would do some good."),
    Firing.BIG_FIGHTS: ("Bosses and hordes", "It is kept for the battles that matter most."),
}
DOORS = {
    DoorOrder.SAFEST: ("The safest", "The one with the least risk. It never pays a pedlar."),
    DoorOrder.RICHEST: ("The richest", "The one with the most reward. It never pays a pedlar."),
    DoorOrder.BOLDEST: ("The boldest", "The one with the most risk. It never pays a pedlar."),
}
LEANINGS = {
    None: ("Wait for me", "Levels and etchings wait for as long as you like."),
    Leaning.BALANCE: ("On balance", "Even stats, and a little of everything."),
    Leaning.ATTACK: ("On attack", "Muscle first, and passives that hurt."),
    Leaning.DEFENCE: ("On defence", "Heart first, and passives that keep you standing."),
}


def going_again(content: Content) -> str:
    falls = content.campaign.rules.orders.most_falls
    return (
        f"After {falls} falls your hero drops to an easier dungeon, and climbs back when fit. "
        f"This goes on while the game is closed, for up to {LONGEST_HOURS} hours. "
        f"{Action.SILL.label} shrinks the game to the sill."
    )


def change_of_course(change: CourseChanged, content: Content) -> str:
    return _CHANGES[change.reason].format(
        falls=content.campaign.rules.orders.most_falls,
        left=names.dungeon(content, change.left),
        bound_for=names.dungeon(content, change.bound_for),
    )


def detour(game: Game) -> str | None:
    """Why the hero is not where they were sent, for as long as that is so."""
    state = game.state.campaign
    course = state.course
    if state.orders.go_again and state.bound_for and (course.goal or course.shuns_the_boss):
        return change_of_course(course.turns[-1], game.content) if course.turns else None
    return None


def stopped_orders(game: Game) -> str | None:
    """Why a hero with orders to go again is staying at home. Only the player can cause it."""
    state = game.state.campaign
    if state.orders.go_again and not (game.is_under_way or state.returning_to):
        return "Your orders wait while you stay home. Enter a dungeon to start them."
    return None
