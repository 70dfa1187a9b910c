"""Bringing a hero to a fork, and putting doors of our choosing there."""

from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.doors import DoorsOffered
from worldofpane.rules.campaign.expedition_commands import TakeDoor
from worldofpane.rules.campaign.way import Doorway


def no_longer_new(story):
    state = story.game.campaign.state
    state.battles_begun = max(
        state.battles_begun, story.game.content.expeditions.rules.doors.after_battles
    )
    state.has_met_a_horde = True
    return story


def to_a_fork(story, *doors, dungeon="damp_cellar", depth=0):
    """Straight to the first one, with nobody watching. Any doors named replace those dealt."""
    campaign = no_longer_new(story).game.campaign
    expedition = campaign.state.leave_for(Destination(dungeon, depth))
    expedition.stage = campaign.encounters.fork_stages(expedition)[0]
    story.play_until(DoorsOffered)
    fork, venue = campaign.doors.fork, campaign.encounters.venue(expedition)
    if doors:
        fork.doorways = [_billed(campaign, door, venue) for door in doors]
    return fork


def go_through(story, door, **where):
    """Returns once the battle behind it has begun."""
    to_a_fork(story, door, "workshop" if door == "tea_room" else "tea_room", **where)
    story.do(TakeDoor(door))
    while not story.in_battle:
        story.play(1)
    return story.battle


def _billed(campaign, key, venue):
    door = campaign.doors.book.doors[key]
    doorway = Doorway(key, ware="diamond_wheel" if door.sells_at else None)
    return door.lineup.billed(doorway, venue) if door.lineup else doorway
