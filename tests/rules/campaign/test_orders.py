"""Standing orders: where they go, whom they hit and what they spend levels on."""

import pytest
from attrs import evolve

from tests.rules.campaign.heroes import DUNGEONS, champion, hero_with, meet_boss, punchbag
from worldofpane.rules.battle.commands import Target
from worldofpane.rules.battle.events import Dragged
from worldofpane.rules.campaign import events
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.commands import EnterDungeon, GiveOrders, Withdraw
from worldofpane.rules.campaign.course import CourseChanged, Reason
from worldofpane.rules.campaign.orders import SENSIBLE, Aim, Firing, Leaning, Orders
from worldofpane.rules.hero.stats import Attribute

CELLAR, CRYPT, SHOWROOM, *_, FINALE = map(Destination, DUNGEONS)
GO_AGAIN = Orders(go_again=True)


def fall(story, times=1):
    for _ in range(times):
        while not story.in_battle:
            story.play(1)
        story.body.health = 0
        story.do(Withdraw(wanted=False))


def sent_to(story, place, orders=GO_AGAIN):
    story.do(GiveOrders(orders))
    story.do(EnterDungeon(place.dungeon, place.depth))
    return story


def course_of(story):
    return story.game.state.campaign.course


def test_three_falls_drop_the_hero_to_an_easier_dungeon_and_the_reason_is_kept(story):
    sent_to(story, CRYPT)
    fall(story, 2)
    assert story.play_until(events.ExpeditionBegan).destination == CRYPT

    fall(story)

    assert story.play_until(events.ExpeditionBegan).destination == CELLAR
    assert course_of(story).turns == [CourseChanged(Reason.FELL_BACK, CRYPT, CELLAR)]


def test_a_dive_that_fails_comes_straight_back_to_a_dungeon_of_the_heros_level(story):
    story.hero.growth.level = DUNGEONS[CRYPT.dungeon].level
    fall(sent_to(story, Destination("hall_of_mirrors")), 3)
    assert story.game.state.campaign.returning_to == CRYPT


def test_in_the_depths_the_way_back_is_one_depth(story):
    state = story.game.state.campaign
    state.bosses_beaten, state.open_depth = list(DUNGEONS), 6
    fall(sent_to(story, evolve(FINALE, depth=6)), 3)
    assert state.returning_to == evolve(FINALE, depth=5)


def test_a_hero_who_has_grown_climbs_back_to_where_they_were_sent_and_no_further():
    story = sent_to(champion(), CRYPT)
    fall(story, 3)
    story.hero.growth.level += 20

    assert story.play_until(CourseChanged) == CourseChanged(Reason.CLIMBED_BACK, CELLAR, CRYPT)

    assert story.play_until(events.BossBeaten).destination == CRYPT
    assert story.play_until(events.BossBeaten).destination == CRYPT


def test_a_hero_who_does_not_grow_tries_again_all_the_same_after_some_laps():
    story = sent_to(hero_with(max_health=10**6, damage=10**4, to_hit=99, experience_gain=0), CRYPT)
    fall(story, 3)
    story.play_until(CourseChanged, most_ticks=60_000)
    assert len(story.saw(events.BossBeaten)) == story.game.campaign.book.rules.orders.patience_laps


def test_with_nowhere_easier_the_hero_keeps_clear_of_the_boss_until_fit():
    story = sent_to(champion(), CELLAR)
    fall(story, 3)
    assert course_of(story).turns[-1].reason is Reason.SHUNS_THE_BOSS

    assert story.play_until(CourseChanged).reason is Reason.DARES_THE_BOSS

    assert story.saw(events.Withdrew)
    assert not story.saw(events.BossBeaten)
    story.play_until(events.BossBeaten)


def test_the_orders_never_stop_however_often_the_hero_falls(story):
    fall(sent_to(story, SHOWROOM), 12)
    assert story.play_until(events.ExpeditionBegan).destination == CELLAR


def test_pressing_on_takes_the_dungeons_in_turn_and_then_the_depths():
    story = champion()
    story.hero.growth.level = 99
    sent_to(story, CELLAR, Orders(go_again=True, press_on=True))
    beaten = [story.play_until(events.BossBeaten).destination for _ in range(len(DUNGEONS) + 1)]
    assert beaten == [*map(Destination, DUNGEONS), evolve(FINALE, depth=1)]


def test_pressing_on_goes_back_for_a_boss_that_keeps_the_last_dungeon_shut():
    story = champion()
    story.hero.growth.level = 99
    sent_to(story, Destination("hall_of_mirrors"), Orders(go_again=True, press_on=True))
    assert story.play_until(CourseChanged).bound_for == CELLAR


def test_a_dungeon_entered_by_hand_starts_a_new_course(story):
    fall(sent_to(story, CRYPT), 3)
    story.play_until(events.RestEnded)
    story.do(Withdraw())
    story.play(5)
    story.enter_dungeon()
    assert (course_of(story).goal, course_of(story).turns) == (None, [])


def facing(story, aim, *kinds):
    story.do(GiveOrders(Orders(aim=aim)))
    story.enter_dungeon(against=kinds)
    return story.battle.enemies


def test_the_order_to_hit_the_weakest_targets_whoever_has_least_health():
    story = punchbag()
    *_, weakest = facing(story, Aim.WEAKEST, "rat", "rat", "rat")
    weakest.health -= 3
    story.play(10)
    assert story.battle.state.target == weakest.id


def test_the_order_to_hit_troublemakers_targets_a_healer_before_a_rat():
    story = punchbag()
    _, healer = facing(story, Aim.TROUBLE, "rat", "putty_golem")
    story.play(10)
    assert story.battle.state.target == healer.id


def test_a_target_chosen_by_hand_stands():
    story = punchbag()
    rat, _ = facing(story, Aim.TROUBLE, "rat", "putty_golem")
    story.do(Target(rat.id))
    story.play(20)
    assert story.battle.state.target == rat.id


@pytest.mark.parametrize(
    ("firing", "at_rats", "at_a_boss"),
    [
        (Firing.BY_HAND, False, False),
        (Firing.BIG_FIGHTS, False, True),
        (Firing.WORTHWHILE, True, True),
    ],
)
def test_the_knack_is_fired_when_the_orders_say(firing, at_rats, at_a_boss):
    ordinary, big = punchbag(), punchbag()
    for story in (ordinary, big):
        story.hero.growth.level = story.game.campaign.knack.knack.level
        story.do(GiveOrders(Orders(firing=firing)))
    ordinary.enter_dungeon("library", against=["rat"] * 4)
    meet_boss(big, CELLAR.dungeon)
    for story in (ordinary, big):
        story.play(80)
    assert [bool(story.saw(events.KnackUsed)) for story in (ordinary, big)] == [at_rats, at_a_boss]


@pytest.mark.parametrize("leaning", [None, Leaning.BALANCE])
def test_an_offer_of_etchings_is_settled_only_by_orders_that_spend_levels(story, leaning):
    story.do(GiveOrders(Orders(leaning=leaning)))
    story.game.campaign.etchings.deal()
    story.play(10)
    assert (story.game.campaign.etchings.waiting, len(story.hero.etchings)) == (
        (0, 1) if leaning else (1, 0)
    )


def with_ten_levels(story, leaning):
    story.do(GiveOrders(Orders(leaning=leaning)))
    while story.hero.growth.level <= 10:
        story.game.character.receive(0, 50)
    story.play(300)
    return story.hero


def test_levels_wait_for_the_player_unless_the_orders_are_asked_to_spend_them(story):
    hero = with_ten_levels(story, None)
    assert (hero.stat_points, hero.growth.picks) == (10, 10)


@pytest.mark.parametrize(
    ("leaning", "favourite"),
    [(Leaning.ATTACK, Attribute.MUSCLE), (Leaning.DEFENCE, Attribute.HEART)],
)
def test_levels_are_spent_the_way_that_the_orders_lean(story, leaning, favourite):
    hero = with_ten_levels(story, leaning)
    assert (hero.stat_points, sum(hero.growth.passives.values())) == (0, 10)
    assert max(Attribute, key=hero.attributes.get) is favourite


def test_the_orders_never_drag(story):
    sent_to(story, CELLAR, evolve(SENSIBLE, leaning=Leaning.BALANCE)).play(6000)
    assert story.hero.growth.passives
    assert not story.saw(Dragged)
