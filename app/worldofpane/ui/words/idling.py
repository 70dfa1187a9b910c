"""A game left running: the time away, its report, and the sill's few words."""

from worldofpane.rules.away import LONGEST_HOURS, PACE_PERCENT, Away, CameBack, ticks_for
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import duration, number
from worldofpane.ui.words.orders import change_of_course

TERMS = (
    f"Your orders play on for up to {LONGEST_HOURS} hours, at {PACE_PERCENT}% of the pace. They "
    "meet no new boss, and risk none of the gold that you left."
)
ROAD_WAITS = "A run on the Ring Road waits where it was left, and earns no time away."
_TURNS_TOLD = 2


def time_away(seconds: int, ticks: int) -> str:
    days = seconds // (24 * 60 * 60)
    gone = f"{number(days)} days" if days > 1 else duration(seconds)
    played = duration(ticks // TICKS_PER_SECOND)
    if seconds > LONGEST_HOURS * 60 * 60 and ticks == ticks_for(seconds):
        return f"You were gone for {gone}. The first {LONGEST_HOURS} h count, as {played} of play."
    return f"You were gone for {gone}, which made {played} of play."


def catching_up(away: Away) -> str:
    return f"Catching up: {100 * away.ticks_played // away.ticks}%"


def rise(before: int, after: int) -> str:
    return number(after) if after == before else f"{number(before)} → {number(after)}"


def account_of(report: CameBack, content: Content) -> str:
    place = names.dungeon(content, report.last_place)
    lines = [change_of_course(turn, content) for turn in report.turns[-_TURNS_TOLD:]]
    if report.kept_from_the_boss:
        lines.append(f"Last seen in {place}, turning back at the boss's door. That one is yours.")
    else:
        lines.append(f"Last seen in {place}. New bosses were left for you.")
    if report.ticks_given_up:
        left = duration(report.ticks_given_up / TICKS_PER_SECOND)
        lines.append(f"You stopped with {left} of play still to catch up.")
    return "\n".join(lines)


def waiting_choices(game: Game) -> list[str]:
    """What only the player can settle, each as part of a list."""
    waiting = []
    if game.state.campaign.ending_owed:
        waiting.append("the ending")
    if (fork := game.campaign.doors.fork) and fork.waits_for_player:
        waiting.append("a door to choose")
    if road := game.road:
        waiting += ["the end of the run"] * bool(road.run.ending)
        waiting += ["the castle's shop"] * bool(road.run.shop)
    elif game.state.campaign.orders.leaning:
        return waiting
    if levels := game.mode.levels_to_spend:
        waiting.append(f"{number(levels)} levels to spend" if levels > 1 else "a level to spend")
    if offers := 0 if road else game.campaign.etchings.waiting:
        waiting.append(f"{offers} offers of etchings" if offers > 1 else "an offer of etchings")
    return waiting


def whereabouts(game: Game) -> str:
    state = game.state.campaign
    if game.road:
        return f"The Ring Road, lap {number(game.road.run.laps + 1)}"
    if expedition := state.expedition:
        return names.dungeon(game.content, expedition.destination)
    if game.hero.rest_ticks:
        return f"Resting, {duration(game.hero.rest_ticks / TICKS_PER_SECOND)}"
    return "On the bench" if state.on_bench else "In town"
