import pytest

from tests.rules.road.trips import RULES, Trip, calm, ring
from tests.stories import Story, new_game
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.commands import BuyPotion, EnterDungeon, Sit
from worldofpane.rules.campaign.events import RestEnded
from worldofpane.rules.hero.commands import DrinkPotion, PickPassive, SetStance
from worldofpane.rules.hero.stats import Attribute, FromAttribute, FromItem, Stat
from worldofpane.rules.journal import Tally
from worldofpane.rules.modes import DismissRun, StartRun, TimeAway
from worldofpane.rules.road.commands import GiveUp, LeaveShop, WithdrawAtCastle
from worldofpane.rules.road.events import Revived, RunEnded
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.routes import Generated, OwnFile, Shipped
from worldofpane.rules.road.state import Outcome, Prize

GARDEN = Shipped("garden_path")
MINUTE = 600


def win_after(trip, minutes):
    trip.run.ticks = minutes * MINUTE
    trip.run.laps, trip.run.growth.gold = 99, 9999
    trip.run.bosses_slain = list(RULES.lairs)
    trip.hear()
    assert trip.run.ending.outcome is Outcome.WON
    return trip.run.ending.prize


def fall(trip):
    trip.fight("elan")
    trip.body.health = 1
    return trip.play_until(RunEnded)


def test_a_run_has_its_own_health_gold_and_level():
    game = new_game(content=calm())
    game.hero.growth.gold, game.hero.growth.level = 500, 9
    game.character.body.health = 3
    trip = Trip(game=game)

    assert game.mode is trip.road
    assert (trip.body.health, trip.run.growth.gold, trip.run.growth.level) == (100, 0, 1)
    assert trip.road.character.hero.name == "Mirabel"
    assert (game.hero.growth.gold, game.hero.body.health) == (500, 3)


def test_health_is_capped_at_100_whatever_the_heart_and_level():
    trip = Trip(muscle=2, brain=2, heart=11)
    trip.road.character.earn(0, 5_000_000)

    assert trip.run.growth.level > 10
    assert trip.body.health == trip.body.profile.max_health == 100


def test_the_hero_brings_the_stats_chosen_at_creation():
    game = new_game(content=calm())
    game.hero.attributes[Attribute.MUSCLE] = 40

    assert Trip(game=game).body.profile.damage == Trip().body.profile.damage
    assert (
        Trip(muscle=11, brain=2, heart=2).body.profile.damage.low > Trip().body.profile.damage.low
    )


def test_heart_strengthens_potions_villages_and_spells():
    weak, strong = Trip(muscle=11, brain=2, heart=2), Trip(muscle=2, brain=2, heart=11)

    assert strong.road.character.potion_heals > weak.road.character.potion_heals
    assert strong.road.character.healing(10) > weak.road.character.healing(10)
    assert strong.body.profile.healing > weak.body.profile.healing


def test_levels_offer_passives_for_this_run_only_and_never_hp_up_or_leftovers():
    for seed in range(10):
        trip = Trip(seed=seed)
        trip.road.character.earn(0, 5_000_000)
        while offer := trip.run.growth.offer:
            assert not {"hp_up", "leftovers"} & set(offer)
            trip.do(PickPassive(offer[0]))

        assert trip.run.growth.passives
        assert not trip.hero.growth.passives


def test_the_hero_walks_the_road_in_order_and_a_circuit_is_a_lap(trip):
    walked = []
    for _ in trip.road.world.road:
        trip.walk(1)
        walked.append(trip.run.hero.at)

    assert walked == [*range(1, len(walked)), 0]
    assert trip.run.laps == 1


def test_enemies_grow_stronger_each_lap():
    early, late = Trip(), Trip()
    late.run.laps = 1
    first, second = early.fight("vampire").profile, late.fight("vampire").profile

    assert first.max_health < second.max_health
    assert first.might < second.might


def test_nobody_falls_in_the_first_laps_even_in_a_nest_of_vampires():
    trip = Trip(content=calm(warranty=True), muscle=2, brain=2, heart=11)
    ring_of_power = trip.give("the_one_ring")
    trip.run.laps = 2
    trip.fight(*["vampire"] * 6)
    trip.play_until(Revived)

    assert trip.saw(Revived) == [Revived(by_ring=False)]
    assert trip.body.alive
    assert ring_of_power in trip.run.bag


def test_the_warranty_runs_out_after_three_laps():
    trip = Trip(content=calm(warranty=True))
    trip.run.laps = 3

    assert fall(trip).outcome is Outcome.FELL


def test_meeting_the_goal_wins_and_the_ending_says_why():
    either = Goal(GoalKind.OR, subgoals=(Goal(GoalKind.GOLD, 9999), Goal(GoalKind.CYCLES, 2)))
    trip = Trip(ring(goal=Goal(GoalKind.AND, subgoals=(either, Goal(GoalKind.EXPERIENCE, 0)))))
    trip.finish_lap()
    assert trip.run.ending is None

    trip.finish_lap()
    assert trip.run.ending.outcome is Outcome.WON
    assert trip.why_it_ended() == "You met the goal: walk 2 laps, earn 0 experience."


def test_an_experience_goal_counts_what_levels_have_used_up():
    trip = Trip(ring(goal=Goal(GoalKind.EXPERIENCE, 500)))
    trip.road.character.earn(0, 50_000)
    trip.hear()

    assert trip.run.growth.experience < 500
    assert trip.run.ending.outcome is Outcome.WON


def test_a_goal_met_in_battle_waits_for_the_battle():
    trip = Trip(ring(goal=Goal(GoalKind.GOLD, 50)))
    trip.fight("slug")
    trip.run.growth.gold = 50
    trip.play(1)
    assert trip.run.ending is None

    trip.win()
    assert trip.run.ending.outcome is Outcome.WON


@pytest.mark.parametrize("route", [GARDEN, Generated(7)])
def test_a_win_pays_what_the_time_would_in_the_best_dungeon(route):
    trip = Trip(route=route)
    best = list(trip.game.content.campaign.dungeons.items())[2]
    trip.game.state.campaign.bosses_beaten = [best[0], "damp_cellar"]
    prize = win_after(trip, minutes=10)

    assert prize.gold == trip.hero.growth.gold == 10 * best[1].gold_a_minute
    assert prize.experience == 10 * best[1].experience_a_minute
    assert trip.hero.growth.level > 1


def test_after_the_ending_the_prize_follows_the_deepest_boss_beaten():
    def prize(open_depth):
        trip = Trip(route=GARDEN)
        trip.hero.growth.level = 40
        trip.game.state.campaign.bosses_beaten = list(trip.game.content.campaign.dungeons)
        trip.game.state.campaign.open_depth = open_depth
        return win_after(trip, minutes=10)

    *_, last = calm().campaign.dungeons.values()
    assert prize(open_depth=1).gold == 10 * last.gold_a_minute < prize(open_depth=8).gold
    assert prize(open_depth=1).experience < 10 * last.experience_a_minute
    assert prize(open_depth=8).experience > 10 * last.experience_a_minute


def test_a_players_own_file_pays_nothing():
    trip = Trip(ring(goal=Goal(GoalKind.CYCLES, 5)))

    assert win_after(trip, minutes=10) == Prize()
    assert trip.hero.growth.gold == 0


def test_dawdling_earns_nothing_more():
    assert win_after(Trip(route=GARDEN), minutes=600) == win_after(Trip(route=GARDEN), minutes=15)


@pytest.mark.parametrize(
    ("world", "accessory"),
    [
        ("garden_path", "snail_shell"),
        ("toll_lane", "toll_token"),
        ("hairpin_moor", "glass_cannon"),
        ("boom_and_bust", "rocket_boots"),
    ],
)
def test_only_the_first_win_on_a_shipped_world_gives_its_accessory(world, accessory):
    trip = Trip(route=Shipped(world))
    assert win_after(trip, minutes=5).accessory == accessory

    trip.do(DismissRun())
    assert win_after(Trip(game=trip.game, route=Shipped(world)), minutes=5).accessory is None
    assert trip.hero.accessories == [accessory]


def test_withdrawing_waits_for_the_castle_and_pays_part():
    trip = Trip(route=GARDEN)
    trip.walk(1)
    trip.do(WithdrawAtCastle())
    trip.run.ticks = 10 * MINUTE
    trip.play_until(RunEnded)

    assert trip.why_it_ended() == "You withdrew at the castle after 1 lap."
    assert 0 < trip.hero.growth.gold < trip.game.modes.road_prize(trip.run, Outcome.WON).gold
    assert not trip.hero.accessories


def test_withdrawing_can_be_taken_back_and_is_immediate_in_the_shop(trip):
    trip.walk(1)
    trip.do(WithdrawAtCastle())
    trip.do(WithdrawAtCastle(wanted=False))
    trip.finish_lap()
    assert trip.run.shop

    trip.do(WithdrawAtCastle())
    assert trip.run.ending.outcome is Outcome.WITHDREW
    assert trip.run.shop is None


def test_giving_up_pays_nothing_and_is_no_way_out_of_a_battle():
    trip = Trip(route=GARDEN)
    trip.fight("slug")
    assert trip.why_not(GiveUp()) == "Finish the battle first."

    trip.win()
    trip.run.ticks = 10 * MINUTE
    trip.do(GiveUp())
    assert (trip.run.ending.outcome, trip.run.ending.prize) == (Outcome.GAVE_UP, Prize())


def test_falling_pays_nothing_names_the_killer_and_starts_the_usual_rest():
    trip = Trip(route=GARDEN)
    trip.run.ticks = 10 * MINUTE

    fall(trip)
    assert trip.why_it_ended().startswith("You fell on lap 1. Elan dealt the last")
    assert trip.run.ending.prize == Prize()
    assert not trip.hero.is_battle_ready
    assert trip.game.state.journal[Tally.FALLS] == 1


def test_the_rest_runs_on_behind_the_closing_screen(trip):
    fall(trip)
    before = trip.hero.rest_ticks
    trip.do(TimeAway(5))
    assert trip.hero.rest_ticks == before - 50

    trip.play_until(RestEnded)
    assert trip.hero.is_battle_ready
    assert trip.body.health == 0


def test_an_ended_run_stays_until_it_is_dismissed(trip):
    trip.give("health_potion")
    assert trip.why_not(DismissRun()) == "The run is not over yet."

    fall(trip)
    assert trip.why_not(DrinkPotion()) == "The run is over."
    assert trip.why_not(BuyPotion()) == "Close the finished run first."

    trip.do(DismissRun())
    assert trip.on_map
    assert trip.game.state.road.run is None


def test_the_town_the_dungeons_and_a_second_run_are_shut_during_a_run(trip):
    for command in (EnterDungeon("damp_cellar"), Sit(), StartRun(GARDEN)):
        assert trip.why_not(command) == "You are on the Ring Road. Withdraw first."


def test_road_commands_need_a_run_and_a_run_needs_a_world(story):
    assert story.why_not(LeaveShop()) == "You are not on the Ring Road."
    assert story.why_not(DismissRun()) == "You are not on the Ring Road."
    assert story.why_not(StartRun(Shipped("narnia"))) == "There is no such world."


def test_a_run_cannot_start_from_a_dungeon_or_a_rest():
    away, resting = Story(), Story()
    away.enter_dungeon()
    resting.game.campaign.character.start_rest()

    assert "dungeon" in away.why_not(StartRun(GARDEN))
    assert "fallen" in resting.why_not(StartRun(GARDEN))


def test_a_run_gets_the_hero_off_the_bench_and_cancels_a_return(story):
    campaign = story.game.state.campaign
    campaign.on_bench, campaign.returning_to = True, Destination("damp_cellar")
    story.do(StartRun(OwnFile(ring())))

    assert (campaign.on_bench, campaign.returning_to) == (False, None)


def test_a_stance_taken_on_the_road_comes_home(trip):
    trip.do(SetStance(Stance.HEALING))
    trip.do(GiveUp())
    trip.do(DismissRun())

    assert {spell.stance for _, spell in trip.game.character.casting.spells} == {Stance.HEALING}


def test_the_roads_gold_levels_and_passives_set_no_records_at_home(trip):
    trip.fight("elan")
    trip.win()
    trip.do(PickPassive(trip.run.growth.offer[0]))
    journal = trip.game.state.journal

    assert journal[Tally.GOLD_WON] == journal[Tally.BEST_LEVEL] == journal[Tally.BEST_PASSIVE] == 0
    assert journal.bestiary["elan"] == journal[Tally.ELANS] == 1


def test_the_journal_counts_laps_buildings_wins_and_the_prize():
    trip = Trip(route=GARDEN)
    trip.build("campfire", 0, 0)
    trip.finish_lap()
    prize = win_after(trip, minutes=1)
    trip.play(10)
    journal = trip.game.state.journal

    assert journal[Tally.LAPS] == journal[Tally.BUILDINGS] == journal[Tally.ROAD_WINS] == 1
    assert journal[Tally.GOLD_WON] == prize.gold > 0
    assert "full_circle" in journal.achievements


def test_every_stat_on_the_sheet_names_its_sources(trip):
    trip.wear("sword")

    assert [each.source for each in trip.road.character.sheet.sources(Stat.DAMAGE)] == [
        FromAttribute(Attribute.MUSCLE, 5),
        FromItem("sword"),
    ]
