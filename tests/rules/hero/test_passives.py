import pytest

from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.hero.stats import FromPassive, Stat
from worldofpane.storage.content import shipped_content
from worldofpane.storage.resources import RESOURCES

PASSIVES = shipped_content().hero.passives


@pytest.mark.parametrize("experience", [0, 500_000])
def test_each_level_of_hp_up_adds_and_heals_five_whatever_the_heros_level(story, experience):
    story.game.character.earn(0, experience)
    before, story.body.health = story.body.profile.max_health, 10
    for bonus in (5, 10, 15, 20, 25):
        story.pick("hp_up")
        assert (story.body.profile.max_health, story.body.health) == (before + bonus, 10 + bonus)


@pytest.mark.parametrize(
    ("passive", "name", "stat", "totals"),
    [
        ("leftovers", "Leftovers", Stat.REGEN, [0, 1, 2, 3, 4, 5]),
        ("iron", "Iron", Stat.DEFENSE, [0, 1, 1, 2, 2, 3]),
        ("muscle_band", "Muscle Band", Stat.MIGHT, [100, 110, 120, 130, 140, 150]),
        ("amulet_coin", "Amulet Coin", Stat.GREED, [100, 120, 140, 160, 180, 200]),
        ("magnet", "Magnet", Stat.PICKUP_RANGE, [100, 130, 160, 190, 220, 250]),
        ("lucky_egg", "Lucky Egg", Stat.EXPERIENCE_GAIN, [100, 110, 120, 130, 140, 150]),
    ],
)
def test_a_passive_is_registered_has_its_sprite_and_grows_to_level_five(
    story, passive, name, stat, totals
):
    found = [story.game.character.sheet[stat]]
    while story.hero.growth.can_take(passive):
        story.pick(passive)
        found.append(story.game.character.sheet[stat])
    assert found == totals
    assert story.game.character.sheet.sources(stat)[-1].source == FromPassive(passive, 5)
    assert story.game.content.hero.passives[passive].name == name
    assert (RESOURCES / "assets" / "items" / f"{passive}.png").is_file()


def test_leftovers_heal_one_a_second_but_not_the_fallen(story):
    story.pick("leftovers")
    story.body.health = 10
    story.play(50)
    assert story.body.health == 15
    story.game.campaign.character.start_rest()
    story.play(50)
    assert story.body.health == 0


def test_iron_takes_one_off_incoming_damage(story):
    story.enter_dungeon(against=["rat"])
    before = damage_range(story.battle, story.battle.enemies[0], story.body)
    story.pick("iron")
    assert damage_range(story.battle, story.battle.enemies[0], story.body).high == before.high - 1


def test_greed_and_the_lucky_egg_keep_their_remainders(story):
    story.pick("amulet_coin")
    story.pick("lucky_egg")
    earned = [story.game.character.earn(100, 100) for _ in range(10)]
    assert (sum(e.gold for e in earned), sum(e.experience for e in earned)) == (12, 11)
    assert PASSIVES["lucky_egg"].description == "Gain 10% more experience."


def test_the_magnet_reaches_further(story):
    story.pick("magnet")
    assert story.body.profile.pickup_range == 130


@pytest.mark.parametrize("passive", PASSIVES)
def test_no_pick_is_empty(passive):
    assert len(set(zip(*PASSIVES[passive].totals.values(), strict=True))) == 5
