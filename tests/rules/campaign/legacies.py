"""Short ways to the ending and beyond it."""

from worldofpane.rules.battle.events import Fate
from worldofpane.rules.campaign.commands import CloseEnding, StageBoss, Withdraw
from worldofpane.rules.campaign.events import BossBeaten
from worldofpane.rules.campaign.legacy_commands import FillPane
from worldofpane.rules.reglazing import Reglaze


def beat_the_boss_of(story, dungeon):
    """It is met for real, and then swept from the field."""
    story.do(StageBoss(dungeon))
    story.do(Withdraw())
    while story.battle.enemies:
        story.battle.remove(story.battle.enemies[0], Fate.SLAIN)
    story.play_until(BossBeaten)


def reach_the_ending(story, depths=0):
    campaign = story.game.campaign
    campaign.state.bosses_beaten[:] = campaign.book.dungeons
    campaign.state.open_depth = 1 + depths
    story.do(CloseEnding())


def reglaze(story, times=1, terms=()):
    for left in reversed(range(times)):
        reach_the_ending(story)
        story.do(Reglaze(() if left else tuple(terms)))


def fill(story, *panes):
    """Each for real, with lead found for it. The panes on the way are left unfilled."""
    window, legacy = story.game.campaign.rose, story.game.campaign.state.legacy
    for key in panes:
        neighbours = list(window.book.panes[key].after[:1]) if window.lock(key) else []
        legacy.panes += neighbours
        legacy.lead += window.price
        story.do(FillPane(key))
        for each in neighbours:
            legacy.panes.remove(each)
