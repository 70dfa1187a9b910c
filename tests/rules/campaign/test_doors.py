import pytest

from tests.rules.campaign.forks import go_through, no_longer_new, to_a_fork
from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion, hero_with, punchbag
from worldofpane.rules.battle.events import BattleBegan, BattleWon
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.campaign.commands import GiveOrders, Withdraw
from worldofpane.rules.campaign.doors import DoorRefusal, DoorsOffered, DoorTaken
from worldofpane.rules.campaign.events import BossBeaten, EtchingsOffered, HordeAnnounced
from worldofpane.rules.campaign.expedition_book import Temper
from worldofpane.rules.campaign.expedition_commands import Linger, RerollDoors, ShutDoor, TakeDoor
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.campaign.stock import StockRefusal
from worldofpane.rules.campaign.way import DoorOrder
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.modes import TimeAway
from worldofpane.rules.values import TICKS_PER_SECOND

DOORS, RULES = CONTENT.expeditions.doors, CONTENT.expeditions.rules.doors
CELLAR = DUNGEONS["damp_cellar"]


def ticks_until_taken(story):
    began = story.game.state.tick
    story.play_until(DoorTaken)
    return story.game.state.tick - began


def doors_dealt(story, forks=120):
    return {each.door for _ in range(forks) for each in to_a_fork(story).doorways}


def test_there_are_sixteen_kinds_before_any_is_unlocked():
    assert sum(door.unlocked_by is None for door in DOORS.values()) >= 16


def test_a_new_hero_reaches_the_first_boss_without_meeting_a_door():
    story = champion()
    story.enter_dungeon()
    story.play_until(BossBeaten)
    assert not story.saw(DoorsOffered)


@pytest.mark.parametrize("order", DoorOrder)
@pytest.mark.parametrize("dungeon", ["damp_cellar", "glassworks"])
def test_three_forks_come_on_each_way_to_the_boss_and_add_no_battle(order, dungeon):
    story = no_longer_new(champion())
    story.do(GiveOrders(Orders(door=order)))
    story.enter_dungeon(dungeon)
    for lap in (1, 2):
        story.play_until(BossBeaten)
        assert len(story.saw(DoorTaken)) == 3 * lap
        assert len(story.saw(BattleWon)) == (DUNGEONS[dungeon].battles + 1) * lap
    for offer in story.saw(DoorsOffered):
        assert [DOORS[key].temper for key in offer.doors] == list(Temper)


def test_with_nobody_there_the_order_soon_chooses():
    story = champion()
    to_a_fork(story)
    assert ticks_until_taken(story) == RULES.orders_seconds * TICKS_PER_SECOND
    assert not story.saw(DoorTaken)[0].by_hand


def test_doors_wait_for_a_player_who_has_just_acted_and_longer_with_each_act():
    story = no_longer_new(champion())
    story.enter_dungeon()
    story.play_until(DoorsOffered)
    story.play(RULES.attention_seconds * TICKS_PER_SECOND - 1)
    story.do(Linger())
    assert ticks_until_taken(story) == RULES.attention_seconds * TICKS_PER_SECOND


def test_they_stop_waiting_for_a_player_who_has_gone():
    story = no_longer_new(champion())
    story.enter_dungeon()
    story.play_until(DoorTaken)
    story.do(TimeAway(10))
    story.play_until(DoorsOffered)
    assert not story.game.campaign.doors.fork.waits_for_player


@pytest.mark.parametrize(
    ("order", "door"), [("safest", "workshop"), ("richest", "hoard"), ("boldest", "deep_end")]
)
def test_each_order_has_its_favourite(order, door):
    story = champion()
    story.do(GiveOrders(Orders(door=DoorOrder(order))))
    to_a_fork(story, "workshop", "hoard", "deep_end")
    assert story.play_until(DoorTaken).doorway.door == door


def test_shutting_two_opens_the_third():
    story = champion()
    to_a_fork(story, "workshop", "hoard", "elite")
    story.do(ShutDoor("workshop"))
    assert story.refusal(TakeDoor("workshop")) is DoorRefusal.NOT_ON_OFFER
    assert not story.saw(DoorTaken)
    story.do(ShutDoor("elite"))
    (taken,) = story.saw(DoorTaken)
    assert (taken.doorway.door, taken.by_hand) == ("hoard", True)
    assert story.refusal(ShutDoor("hoard")) is DoorRefusal.NO_DOORS


def test_withdrawing_at_a_fork_leaves_at_once():
    story = champion()
    to_a_fork(story)
    story.do(Withdraw())
    assert story.on_map


def test_a_doors_gift_cannot_be_carried_off_without_its_battle():
    story = champion()
    to_a_fork(story, "lost_property", "hoard")
    story.do(TakeDoor("lost_property"))
    story.do(Withdraw())
    assert not story.on_map

    story.play_until(BattleWon)
    assert story.on_map


def test_a_reroll_deals_three_other_doors():
    story = champion()
    fork = to_a_fork(story)
    before = {each.door for each in fork.doorways}
    assert story.refusal(RerollDoors()) is StockRefusal.NO_REROLLS
    story.game.campaign.state.rerolls = 1
    story.do(ShutDoor(fork.doorways[0].door))
    story.do(RerollDoors())
    assert len({each.door for each in fork.on_offer} - before) == 3
    assert story.game.campaign.state.rerolls == 0


def test_a_locked_door_is_dealt_only_once_its_achievement_is_earned():
    story = champion()
    story.hero.growth.level, story.hero.growth.gold = 20, 10**6
    story.game.campaign.state.bosses_beaten.append("library")
    locked = {key for key, door in DOORS.items() if door.unlocked_by}
    assert doors_dealt(story) == DOORS.keys() - locked
    story.game.state.journal.achievements.extend({DOORS[key].unlocked_by for key in locked})
    assert doors_dealt(story) == DOORS.keys()


def test_the_elite_is_the_one_that_the_door_named_and_leaves_etchings():
    story = champion()
    battle = go_through(story, "elite")
    doorway = story.saw(DoorTaken)[0].doorway
    (elite,) = [each for each in battle.enemies if each.quirks]
    assert (elite.kind, elite.quirks) == (doorway.monster, (doorway.quirk,))
    assert elite.profile.max_health == max(each.profile.max_health for each in battle.enemies)
    story.play_until(BattleWon)
    assert len(story.saw(EtchingsOffered)) == 1


def test_the_hoard_has_its_chests_and_a_mimic():
    battle, hoard = go_through(punchbag(), "hoard"), DOORS["hoard"].lineup
    kinds = sorted(chest.kind for chest in battle.state.chests)
    assert kinds == ["chest"] * hoard.chests + ["suspicious_chest"] * hoard.mimics


def test_a_horde_on_purpose_is_announced_like_any_other():
    story = punchbag()
    assert len(go_through(story, "horde").enemies) == CELLAR.horde_size
    assert story.saw(HordeAnnounced)[0].size == CELLAR.horde_size


def test_the_staff_room_holds_an_old_boss_whose_fall_is_not_the_dungeons():
    story = champion()
    story.game.campaign.state.bosses_beaten.append("library")
    assert go_through(story, "staff_room").kin("wizard")
    story.play_until(BattleWon)
    assert not story.saw(BossBeaten)


def test_a_door_lasts_for_its_battles_and_no_more():
    story, waits = champion(), []
    go_through(story, "gymnasium")
    for _ in range(3):
        waits.append(story.battle.term(Term.GRIP_ROUNDS))
        story.play_until(BattleBegan)
    usual = CONTENT.battle.rules.terms[Term.GRIP_ROUNDS]
    assert [wait < usual for wait in waits] == [True, True, False]


def test_a_shrines_gift_lasts_through_the_boss():
    story = champion()
    go_through(story, "thin_shrine")
    while not any(each.profile.rank is Rank.BOSS for each in story.battle.enemies):
        story.play_until(BattleBegan)
    assert DOORS["thin_shrine"] in story.game.campaign.twists.boons()
    assert story.game.character.sheet[Stat.MIGHT] > 100
    story.play_until(BossBeaten)
    assert story.game.character.sheet[Stat.MIGHT] == 100


def test_the_workshop_sets_out_traps():
    allies = go_through(punchbag(), "workshop").state.allies
    assert sum(each.kind == "sash_trap" for each in allies) == len(DOORS["workshop"].fixtures)


def test_the_tea_room_restores_and_lost_property_fills_only_the_belt():
    story = hero_with(max_health=1000)
    to_a_fork(story, "tea_room", "hoard")
    story.body.health = 1
    story.do(TakeDoor("tea_room"))
    assert story.body.health == 1 + story.body.share(DOORS["tea_room"].restores)
    to_a_fork(story, "lost_property", "hoard")
    story.hero.potions -= 1
    story.do(TakeDoor("lost_property"))
    assert (story.hero.potions, story.game.campaign.state.rerolls) == (story.hero.belt, 1)


def test_the_pedlar_sells_cheaply_but_never_to_the_standing_orders():
    story = champion()
    campaign, story.hero.growth.gold = story.game.campaign, 500
    fork = to_a_fork(story, "pedlar", "deep_end")
    campaign.state.expedition.gold_won = 500
    price = campaign.doors.price(fork.doorways[0])
    assert 0 < price < campaign.stock.price("diamond_wheel")
    assert campaign.doors.ordered(fork).door == "deep_end"
    story.do(TakeDoor("pedlar"))
    assert story.hero.growth.gold == campaign.state.expedition.gold_won == 500 - price
    assert "diamond_wheel" in campaign.state.supplies


def test_the_pedlar_does_not_call_on_a_hero_who_cannot_pay():
    story = champion()
    story.hero.growth.level = 20
    assert "pedlar" not in doors_dealt(story, forks=40)
