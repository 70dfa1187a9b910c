import pytest

from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion, hero_with, punchbag
from tests.stories import Story
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.events import BattleBegan, BattleWon, Hurt, SpellCast
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.strikes import strike
from worldofpane.rules.campaign import commands, events
from worldofpane.rules.campaign.campaign import MapRefusal
from worldofpane.rules.campaign.commands import EnterDungeon, GiveOrders, Withdraw
from worldofpane.rules.campaign.events import BossBeaten
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.hero.commands import DrinkPotion, SetStance
from worldofpane.rules.hero.events import PotionDrunk, StanceChanged
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.modes import TimeAway

RULES = CONTENT.campaign.rules
CELLAR = DUNGEONS["damp_cellar"]


def fall(story):
    story.enter_dungeon("hall_of_mirrors")
    story.body.health = 1
    story.game.state.campaign.expedition.gold_won = story.hero.growth.gold = 100
    return story.play_until(events.Fell)


def test_a_hero_starts_on_a_map_of_eight_ever_harder_dungeons_with_the_last_shut(story):
    levels = [dungeon.level for dungeon in DUNGEONS.values()]
    assert story.on_map
    assert levels == sorted(set(levels))
    assert [bool(story.game.refusal(EnterDungeon(d))) for d in DUNGEONS] == [False] * 7 + [True]
    assert story.game.refusal(EnterDungeon("attic"))
    assert story.game.refusal(commands.StageBattle("damp_cellar", ("dodo",)))


def test_withdrawing_waits_for_the_battle_and_can_be_taken_back():
    story = champion()
    story.enter_dungeon(against=["rat"])
    story.do(Withdraw())
    story.do(Withdraw(False))
    story.play_until(BattleBegan)
    story.do(Withdraw())
    assert story.in_battle
    story.play_until(BattleWon)
    assert story.on_map


def test_falling_costs_half_the_winnings_and_shuts_the_dungeons_for_a_rest(story):
    report = fall(story)
    assert (story.on_map, story.hero.growth.gold, report.gold_lost) == (True, 50, 50)
    assert report.wounds == (report.last_wound,)
    assert 20 <= report.rest_seconds <= 60
    story.do(TimeAway(5))
    story.play((report.rest_seconds - 5) * 10 - 1)
    assert story.game.refusal(EnterDungeon("damp_cellar")) is MapRefusal.RESTING
    story.play(1)
    assert (story.hero.is_battle_ready, story.body.missing_health) == (True, 0)


def test_a_potion_ends_a_rest_with_only_the_health_it_gives(story):
    fall(story)
    story.do(DrinkPotion())
    assert story.hero.is_battle_ready
    assert story.body.health == story.game.character.potion_heals


def test_a_hero_blown_up_by_the_last_enemy_has_fallen_not_won(story):
    story.enter_dungeon(against=["cricket_ball"])
    story.body.health = 1
    story.battle.field.put(story.battle.enemies[0], Cell(1, 1))
    strike(story.battle, story.body, story.battle.enemies[0], 9999)
    story.play_until(events.Fell)
    assert (story.saw(BattleWon), story.hero.is_battle_ready) == ([], False)


@pytest.mark.parametrize("is_late", [False, True])
def test_a_fall_says_whether_it_came_in_overtime(story, is_late):
    story.enter_dungeon("hall_of_mirrors", against=["rat"])
    story.body.health = 1
    if is_late:
        story.battle.state.round = story.battle.state.patience + 1
    assert story.play_until(events.Fell).in_overtime is is_late


def test_a_round_allows_one_potion_by_hand(story):
    story.enter_dungeon(against=["rat"])
    story.body.health = 1
    story.do(DrinkPotion())
    assert story.why_not(DrinkPotion()) == "Only one potion a round by hand."


def test_battles_replace_each_other_up_to_the_boss_and_then_the_count_starts_again():
    story = champion()
    story.enter_dungeon()
    beaten = [story.play_until(events.BossBeaten).first_time for _ in range(2)]
    assert (beaten, len(story.saw(BattleWon))) == ([True, False], 2 * (CELLAR.battles + 1))
    assert story.hero.accessories == [story.hero.accessory] == [CELLAR.accessory]
    assert story.saw(events.HordeBeaten)[0].size == RULES.encounters.first_horde_size


def test_hordes_are_rare_and_announced_and_no_battle_gives_two_upgrades():
    story = champion()
    story.enter_dungeon("hall_of_mirrors")
    for _ in range(300):
        before = sum(story.hero.gear.values())
        story.play_until(BattleWon)
        assert sum(story.hero.gear.values()) - before <= 1
    sizes = [len(began.enemies) for began in story.saw(BattleBegan) if len(began.enemies) > 9]
    assert sizes == [horde.size for horde in story.saw(events.HordeAnnounced)][: len(sizes)]
    assert 2 <= len(sizes) <= 18
    assert min(story.hero.gear.values()) > 1


def test_upgrades_rise_with_the_dungeons_level_and_favour_the_lower_piece(story):
    def upgrades(dungeon):
        found = dict.fromkeys(GearSlot, 0)
        for _ in range(3000):
            start = story.hero.gear = dict(zip(GearSlot, (2, 4, 12), strict=True))
            before = dict(start)
            story.game.campaign.loot.roll_upgrade(DUNGEONS[dungeon])
            found = {slot: found[slot] + start[slot] - before[slot] for slot in GearSlot}
        return list(found.values())

    easy, hard = upgrades("damp_cellar"), upgrades("library")
    assert easy[0] > easy[1] > easy[2]
    assert all(low < high for low, high in zip(easy, hard, strict=True))


def test_a_kill_pays_and_a_finishing_blow_pays_more():
    slain, finished = punchbag(), punchbag()
    for story in (slain, finished):
        story.enter_dungeon("library", against=["rat"])
        story.battle.enemies[0].health = 1
    slain.play_until(BattleWon)
    finished.do(Finish(1))
    assert 0 < slain.hero.growth.gold < finished.hero.growth.gold


def test_a_thief_takes_no_more_than_this_expedition_has_won():
    story = punchbag()
    story.enter_dungeon(against=["ghoul"])
    story.hero.growth.gold, story.game.state.campaign.expedition.gold_won = 100, 1
    assert story.play_until(events.Robbed).gold == 1
    assert story.hero.growth.gold == 99


def test_casting_rises_with_brain():
    def casts(brain):
        stories = [Story(seed=s, muscle=2, brain=brain, heart=13 - brain) for s in range(30)]
        for story in stories:
            story.enter_dungeon("library", against=["coffin"])
            story.play(40)
        return sum(len(story.saw(SpellCast)) for story in stories)

    assert casts(11) > casts(2) > 0


@pytest.mark.parametrize(
    ("dungeon", "enemy", "end"),
    [("damp_cellar", "rat", BattleWon), ("damp_cellar", "disclaimer", events.Fell)],
)
def test_offense_shortens_battles_and_healing_lengthens_survival(dungeon, enemy, end):
    def ticks(stance):
        stories = [Story(seed=seed) for seed in range(30)]
        for story in stories:
            story.do(SetStance(stance))
            story.enter_dungeon(dungeon, against=[enemy])
            story.play_until(end)
        return sum(story.game.state.tick for story in stories)

    assert ticks(Stance.OFFENSIVE) < ticks(Stance.HEALING)


def test_the_drinking_order_works_between_the_hits_of_one_round():
    story = hero_with(guard=0, max_health=1000)
    story.hero.potions = story.hero.belt = 3
    story.do(GiveOrders(Orders(drink_below=100)))
    story.enter_dungeon("library", against=["rat"] * 3)
    story.play(20)
    seen = [e for e in story.saw(Hurt | PotionDrunk) if getattr(e, "victim", story.body).is_hero]
    assert [type(event) for event in seen[:4]] == [Hurt, PotionDrunk] * 2


def test_the_drinking_order_does_not_wait_for_a_blow_nor_raise_the_fallen(story):
    story.do(GiveOrders(Orders(drink_below=10)))
    story.enter_dungeon(against=["rat"])
    story.body.health = 1
    story.play(10)
    strike(story.battle, story.battle.enemies[0], story.body, 9999)
    story.play(50)
    assert (len(story.saw(PotionDrunk)), story.body.health) == (1, 0)


def test_the_stance_orders_switch_to_healing_and_back(story):
    story.do(GiveOrders(Orders(heal_below=30, attack_above=70)))
    story.enter_dungeon()
    for percent in (20, 50, 80, 50):
        story.body.health = story.body.share(percent)
        story.play(10)
    assert [each.stance for each in story.saw(StanceChanged)] == ["healing", "offensive"]


def test_orders_withdraw_restock_rest_and_go_again():
    story = champion()
    story.do(GiveOrders(Orders(withdraw_below=50, go_again=True)))
    story.enter_dungeon(against=["rat"])
    story.hero.potions, story.hero.growth.gold, story.body.health = 0, 1000, 5000
    story.play_until(events.Withdrew)
    story.play_until(events.ExpeditionBegan)
    assert (story.hero.potions, story.body.missing_health) == (story.hero.belt, 0)


def test_going_again_can_be_called_off(story):
    story.do(GiveOrders(Orders(go_again=True)))
    fall(story)
    story.do(commands.StayHome())
    story.play(700)
    assert (story.on_map, len(story.saw(events.Fell))) == (True, 1)


def test_a_switch_of_magic_by_hand_is_not_undone_by_the_standing_orders(story):
    story.do(GiveOrders(Orders(heal_below=20, attack_above=50)))
    story.enter_dungeon(against=["rat"])
    story.play(2)
    story.do(SetStance(Stance.HEALING))
    story.play(5)
    assert story.hero.stance is Stance.HEALING


def test_there_is_time_to_withdraw_after_a_boss(story):
    story.hero.gear = dict.fromkeys(story.hero.gear, 60)
    story.enter_dungeon()
    story.play_until(BossBeaten)
    story.play(50)
    assert not story.in_battle
    story.do(Withdraw())
    assert story.on_map


def test_withdrawing_does_not_dodge_a_horde_that_is_announced(story):
    story.game.state.campaign.battles_begun = 99
    story.enter_dungeon()
    assert story.saw(events.HordeAnnounced)

    story.do(Withdraw())
    story.play_until(BattleBegan)
    for enemy in story.battle.enemies:
        enemy.health = 1
    story.play_until(BattleWon)

    assert story.saw(events.HordeBeaten)
    assert story.on_map
