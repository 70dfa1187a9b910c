"""Heroes who are sure to win, or to fall, whatever the content's numbers."""

from attrs import evolve

from tests.stories import Story
from worldofpane.rules.hero.stats import Stat
from worldofpane.storage.content import shipped_content

CONTENT = shipped_content()
DUNGEONS = CONTENT.campaign.dungeons


def hero_with(seed=1, content=CONTENT, **base):
    rules = content.hero.rules
    rules = evolve(rules, base=rules.base | {Stat(stat): base[stat] for stat in base})
    return Story(seed=seed, content=evolve(content, hero=evolve(content.hero, rules=rules)))


def champion(seed=1):
    return hero_with(seed, max_health=10**6, damage=10**4, to_hit=99)


def punchbag(seed=1):
    """Lasts for ever, and hardly scratches."""
    return hero_with(seed, max_health=10**6, might=0, cast_chance=-999)


def meet_boss(story, dungeon):
    story.game.state.campaign.bosses_beaten = [each for each in DUNGEONS if each != dungeon]
    story.enter_dungeon(dungeon)
    story.game.state.campaign.expedition.stage = DUNGEONS[dungeon].battles
    while not story.in_battle:
        story.play(1)
    return story.battle.kin(DUNGEONS[dungeon].boss)[0]
