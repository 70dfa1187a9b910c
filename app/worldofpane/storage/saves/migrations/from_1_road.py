"""What the road gained in format 2."""

from worldofpane.storage.saves.migrations.nodes import Node, entries, node, nodes


def step(state: Node) -> None:
    road, run = node(state, "road"), node(state, "road", "run")
    orders = {"drink_below": 30, "wears_spares": True, "walks_on": False, "pause_below": 0}
    road.update(orders=orders, miles=_laps_of_past_runs(state, run), left_out=[])
    if not run:
        return
    run.update(steep_percent=0, leases=[], is_low=False)
    node(run, "ending").update(miles=0, unlocked=[])
    for foe in nodes(run, "foes"):
        foe.update(pack=None, in_horde=False)
    worn = (each for pair in entries(run, "gear") if isinstance(pair, list) for each in pair)
    for item in (*nodes(run, "bag"), *(each for each in worn if isinstance(each, dict))):
        item.update(grade=0, etching=None)


def _laps_of_past_runs(state: Node, run: Node) -> int:
    """Each counts as a mile. A run under way is credited when it ends."""
    under_way = 0 if run.get("ending") else run.get("laps", 0)
    for pair in entries(node(state, "journal"), "tallies"):
        match pair, under_way:
            case ["laps", int(laps)], int(later):
                return max(0, laps - later)
    return 0
