import pytest

from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion, hero_with, meet_boss, punchbag
from worldofpane.rules.battle.events import BattleWon, TrickPlayed
from worldofpane.rules.battle.fighter import Blow, Harm
from worldofpane.rules.battle.strikes import hurt
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.campaign import MapRefusal
from worldofpane.rules.campaign.commands import CloseEnding, Wear
from worldofpane.rules.campaign.events import BossBeaten, EndingReached, Fell
from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.rules.hero.stats import Stat
from worldofpane.ui.words.tricks import told

MENDERS = {"heals", "summons", "regenerates", "leeches", "reinstates"}


def slay(story, enemy):
    hurt(story.battle, Blow(enemy, story.body, 10**6, Harm.SPILL))


@pytest.mark.parametrize(
    ("dungeon", "slain", "trick"),
    [
        ("damp_cellar", "hydra_head", "grows back"),
        ("leaky_crypt", "count_sashula", "rises again"),
        ("showroom", "knight_shield", "calls up"),
        ("library", None, "lets fly"),
        ("hothouse", None, "tops up"),
        ("glassworks", None, "lets fly"),
        ("hall_of_mirrors", None, "shuffles"),
        ("small_print", "clause_liability", "renews"),
    ],
)
def test_each_boss_has_parts_and_a_trick_and_takes_its_parts_along(dungeon, slain, trick):
    story = punchbag()
    boss = meet_boss(story, dungeon)
    assert len(story.battle.enemies) > 1
    if dungeon == "small_print":
        hurt(story.battle, Blow(boss, story.body, boss.share(40), Harm.SPILL))
    if slain:
        slay(story, story.battle.kin(slain)[0])
    story.play(150)
    assert any(f" {trick}" in told(event, CONTENT, "Mirabel") for event in story.saw(TrickPlayed))
    while boss.alive:
        slay(story, boss)
    assert story.play_until(BossBeaten, most_ticks=1).destination.dungeon == dungeon


def test_the_last_boss_plays_the_ending_once_and_opens_one_depth_at_a_time():
    story = champion()
    meet_boss(story, "small_print")
    for _ in range(2):
        story.play_until(BossBeaten)
    assert len(story.saw(EndingReached)) == 1
    locks = [story.game.campaign.lock(Destination("small_print", depth)) for depth in (1, 2)]
    assert locks == [None, MapRefusal.DEPTH_SHUT]
    deep = CONTENT.campaign.dungeon(Destination("small_print", 99))
    assert (deep.horde_size, deep.level > DUNGEONS["small_print"].level) == (1000, True)


def test_the_ending_is_owed_until_it_is_closed():
    story = champion()
    meet_boss(story, "small_print")
    story.play_until(EndingReached)
    assert story.game.campaign.state.ending_owed

    story.do(CloseEnding())
    story.play_until(BossBeaten)
    assert not story.game.campaign.state.ending_owed


@pytest.mark.parametrize(
    "kind",
    [k for k, m in CONTENT.battle.monsters.items() if MENDERS & {t.kind for t in m.traits}],
)
def test_the_weakest_attacker_with_the_best_defenses_still_ends_the_battle(kind):
    story = hero_with(might=0, to_hit=-99, guard=99, defense=20, regen=5, max_health=250)
    story.enter_dungeon(against=[kind] * 3)
    story.play_until(BattleWon, Fell, most_ticks=3000)
    assert not story.in_battle


@pytest.mark.parametrize("key", CONTENT.hero.accessories)
def test_an_accessory_is_worn_on_the_map_and_brings_its_bonuses_and_traits(story, key):
    accessory, bare = CONTENT.hero.accessories[key], story.game.character.sheet
    assert story.why_not(Wear(key)) == "You have not found that accessory."
    story.hero.accessories.append(key)
    story.do(Wear(key))
    worn = story.game.character.sheet
    assert {s: worn[s] - bare[s] for s in Stat if worn[s] != bare[s]} == accessory.bonuses
    assert all(trait in story.body.profile.traits for trait in accessory.traits)
    story.enter_dungeon(against=["rat", "owl"])
    assert story.game.refusal(Wear(None))
    story.play_until(BattleWon, Fell)


def test_the_hip_flask_makes_a_potion_restore_mana(story):
    story.game.campaign.character.grant_accessory("hip_flask")
    story.body.health, story.body.mana = 1, 0
    story.do(DrinkPotion())
    assert story.body.mana > 0
