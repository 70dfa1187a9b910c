"""What a run is worth to the hero who comes home from it."""

from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.state import Origin, Outcome, RoadState, Run
from worldofpane.rules.values import TICKS_PER_MINUTE, AccessoryId


def paid_ticks(run: Run, outcome: Outcome, rules: RoadRules) -> int:
    """How much time in the hero's best dungeon this outcome is worth."""
    prizes = rules.prizes
    shares = {Outcome.WON: 100, Outcome.WITHDREW: prizes.withdrawal_percent}
    if run.origin is Origin.OWN_FILE or outcome not in shares:
        return 0
    minutes = rules.worlds[run.shipped].minutes if run.shipped else prizes.generated_minutes
    longest = minutes * TICKS_PER_MINUTE * prizes.longest_percent // 100
    return min(run.ticks, longest) * shares[outcome] // 100


def first_win_accessory(state: RoadState, run: Run, rules: RoadRules) -> AccessoryId | None:
    if run.shipped is None or run.shipped in state.worlds_won:
        return None
    return rules.worlds[run.shipped].accessory
