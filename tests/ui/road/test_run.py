import pytest
from PySide6.QtWidgets import QPlainTextEdit

from tests.ui import inspection
from worldofpane.rules.battle.events import Hurt
from worldofpane.rules.battle.fighter import Harm, Side, Who
from worldofpane.rules.hero.events import LevelledUp
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.events import CardArrived, CardPushedOut, ItemArrived, Source
from worldofpane.rules.road.state import Outcome
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.screens.road.shop import ShopScreen

PIT = [{"x": 1, "y": 1, "type": "hero_castle"}, {"x": 5, "y": 5, "type": "zombie_pit"}]


def wearable(walker):
    road = walker.road
    places = ((item, place) for item in road.run.bag for place in road.bag.legal_places(item))
    return next(((item, place) for item, place in places if place not in road.run.gear), None)


def playable(walker):
    """The place of the first card that can be played."""
    places = [] if walker.run.shop or walker.run.ending else walker.hand.places
    return next((index for index, place in enumerate(places) if place.isEnabled()), None)


def by_pointer(walker):
    if walker.run.shop:
        walker.click("Walk on")
    elif found := wearable(walker):
        walker.tap(walker.pocket_of(found[0]))
        walker.tap(walker.kit.slots[found[1]])
    elif walker.run.pickups:
        walker.tap_tile(walker.run.pickups[0].tile)
    else:
        tiles = walker.road.board.legal_tiles(walker.run.hand[playable(walker)].kind)
        walker.tap(walker.hand.places[playable(walker)])
        if tiles:
            walker.tap_tile(tiles[-1])


def by_keys(walker):
    if walker.run.shop:
        walker.press("E")
    elif wearable(walker):
        walker.press("Q", "Return")
    elif walker.run.pickups:
        walker.press("D")
    else:
        walker.press(str(playable(walker) + 1), "Right", "Return")


@pytest.mark.parametrize("act", [by_pointer, by_keys])
def test_a_short_world_is_played_to_victory(walker, act):
    walker.set_out(entities=PIT)
    run = walker.run
    walker.give("armour")
    for _ in range(200):
        walker.wait_until(
            lambda: (
                run.ending
                or run.shop
                or run.pickups
                or wearable(walker)
                or playable(walker) is not None
            )
        )
        if run.ending:
            break
        act(walker)
    assert run.ending.outcome is Outcome.WON
    assert walker.game.state.journal["buildings"] > 0
    assert Place.ARMOUR in run.gear
    assert "You met the goal: walk 3 laps." in walker.words()
    walker.press("E")
    assert walker.road is None
    assert walker.button("Enter dungeon").isEnabled()


def test_the_shop_buys_and_sells_at_one_price(walker):
    walker.set_out()
    walker.wait_until(lambda: walker.run.shop)
    walker.run.growth.gold = 500
    walker.session.changed.emit()
    walker.click("Stake")
    assert walker.run.growth.gold < 500
    walker.button("Sell Stake").setFocus()
    walker.press("Return")
    assert walker.run.growth.gold == 500


@pytest.mark.parametrize(("key", "place"), [("Ctrl+1", 0), ("Ctrl+8", 7), ("Alt+2", 9)])
def test_each_place_on_the_counter_has_a_key_that_sells_it(walker, key, place):
    walker.set_out()
    walker.wait_until(lambda: walker.run.shop)
    for _ in range(10):
        walker.give("stake")
    kept = list(walker.run.bag)
    del kept[place]

    walker.press(key)

    assert walker.run.bag == kept


def test_the_shop_waits_for_a_card_that_is_being_placed(walker):
    walker.set_out()
    walker.deal("village")
    walker.press("1")
    walker.wait_until(lambda: walker.run.shop)
    assert not walker.visible(ShopScreen)
    walker.press("Return")
    assert walker.road.board.tiles_of("village")
    assert walker.visible(ShopScreen)


def test_withdrawing_waits_for_the_castle_and_says_what_it_paid(walker):
    walker.press("R", "E")
    walker.wait(5)
    so_far = walker.game.modes.road_prize(walker.run, Outcome.WITHDREW)
    assert walker.button("Withdraw").detail == f"{so_far.gold} gold, {so_far.experience} XP"
    walker.press("W")
    assert walker.run.ending is None
    walker.wait_until(lambda: walker.run.ending)
    prize = walker.run.ending.prize
    assert "You withdrew at the castle after 1 lap." in walker.words()
    assert f"{prize.gold} gold and {prize.experience} experience" in walker.words()


def test_giving_up_asks_first_and_time_waits_for_the_answer(walker):
    walker.set_out()
    walker.press("U")
    assert not walker.session.clock.running
    walker.press("Esc")
    assert walker.session.clock.running
    assert walker.run.ending is None
    walker.press("U", "U")
    assert "You gave up on lap 1." in walker.words()


def test_a_fall_says_who_did_it(walker):
    walker.set_out(laps=99)
    walker.run.laps, walker.road.character.body.health = 30, 1
    walker.meet("elan")
    walker.wait_until(lambda: walker.run.ending)
    assert "You fell on lap 31. Elan dealt" in walker.words()


@pytest.mark.parametrize("wanted", [True, False])
def test_an_option_pauses_when_a_card_arrives(walker, wanted):
    walker.shell.preferences.change(pause_on_road_loot=wanted)
    walker.set_out()
    walker.run.pickups.clear()
    walker.meet("slug")
    walker.wait_until(lambda: walker.run.hand)
    assert walker.session.clock.paused is wanted


def test_the_log_totals_a_victory_and_keeps_its_last_line_in_view(walker):
    walker.set_out()
    walker.run.pickups.clear()
    walker.meet("zombie")
    walker.wait_until(lambda: walker.run.kills)
    log = walker.the(QPlainTextEdit)
    assert f"gold and {walker.run.experience} experience." in log.toPlainText()
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum() > 0


def test_the_log_names_all_the_spoils_however_much_else_happens_at_once(walker):
    walker.set_out()
    slug = Who(1, "slug", Side.ENEMY)
    walker.road.hand.gain("tower")
    card = walker.run.hand[-1]
    blows = [Hurt(slug, None, 3, Harm.SPILL, False)] * 20
    levels = [LevelledUp(level, False) for level in (2, 3, 4)]
    sword = ItemArrived(("sword",), Source.WON, 0, None)
    dealt = (CardArrived(card), CardPushedOut(card, 5, 10))

    for event in (*blows, *dealt, sword, *dealt, *levels):
        walker.session.happened.emit(event)
    walker.session.changed.emit()

    *_, item, cards, lost, level = walker.the(QPlainTextEdit).toPlainText().splitlines()
    assert (item, cards) == ("Won: Sword.", "New cards: tower ×2.")
    assert lost.endswith("for 10 gold and 20 experience: tower ×2.")
    assert level.startswith("Level 4!")


@pytest.mark.parametrize("size", [(900, 640), (880, 480)])
def test_the_board_stays_put_when_a_battle_starts(walker, size):
    walker.window.resize(*size)
    walker.set_out()
    before = walker.board.geometry(), walker.board.grid
    walker.meet("slug")
    assert walker.visible(FieldPanel)
    assert (walker.board.geometry(), walker.board.grid) == before
    assert walker.window.size().toTuple() == size


def test_a_loaded_run_waits_on_the_map_for_resume(walker):
    walker.set_out()
    walker.wait(3)
    walker.press("Ctrl+W")
    walker.click("Continue")
    assert "On the Ring Road: Little loop" in walker.words()
    walker.click("Resume")
    assert walker.board.road is walker.road
    assert "Paused" in walker.words()


def test_every_page_explains_its_controls_and_shares_no_key(walker):
    def faults():
        window = walker.window
        return [
            *inspection.unexplained(inspection.controls(window)),
            *inspection.shared_keys(window),
            *inspection.missed_by_tab(window),
        ]

    walker.press("R")
    assert faults() == []
    walker.click("Set out")
    walker.deal("tower")
    walker.give("sword")
    walker.meet("slug")
    assert faults() == []
    walker.wait_until(lambda: walker.run.shop)
    assert faults() == []
    walker.click("Withdraw")
    assert faults() == []


def test_the_checklist_ticks_off_each_part_of_a_nested_goal(walker):
    either = [{"goal": "cycles", "quantity": 1}, {"goal": "gold", "quantity": 9000}]
    goal = {"goal": "AND", "subgoals": [{"goal": "bosses"}, {"goal": "OR", "subgoals": either}]}
    walker.set_out(**{"goal-condition": goal})
    assert "Laps 0 / 1" in walker.words()
    walker.wait_until(lambda: walker.run.shop)
    assert "All of these\nBosses 0 / 2\n✓ Any one of these\n✓ Laps 1 / 1" in walker.words()
