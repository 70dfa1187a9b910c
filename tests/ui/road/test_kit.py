from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.drag_and_drop import drag_and_drop
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.state import Make
from worldofpane.ui.panels.gear import GearList


def test_the_roads_slots_replace_the_gear_for_as_long_as_the_run(walker):
    walker.set_out()
    assert list(walker.kit.slots) == [Place.WEAPON, Place.HELMET, Place.SHIELD, Place.ARMOUR]
    assert not walker.visible(GearList)
    walker.press("W", "E")
    assert walker.visible(GearList)


def test_a_chosen_item_lights_only_its_slot_which_then_shows_its_wear(walker):
    walker.set_out()
    walker.tap(walker.pocket_of(walker.give("shield")))
    slots = walker.kit.slots
    assert [slot for slot, cell in slots.items() if cell.lit] == [Place.SHIELD]
    walker.tap(slots[Place.SHIELD])
    battles = walker.road.rules.items["shield"].battles
    assert slots[Place.SHIELD].marks.wear == (battles, battles)


def test_a_wrong_slot_says_why(walker):
    walker.set_out()
    walker.tap(walker.pocket_of(walker.give("sword")))
    walker.tap(walker.kit.slots[Place.HELMET])
    assert "Sword does not go in the helmet slot." in walker.words()
    assert not walker.run.gear


def test_a_weapon_is_dragged_to_its_slot_and_says_why_it_cannot_be_dragged_back(walker):
    walker.set_out()
    sword, slot = walker.give("sword"), walker.kit.slots[Place.WEAPON]
    drag_and_drop(walker, walker.pocket_of(sword), slot)
    drag_and_drop(walker, slot, walker.kit.pockets[-1])
    assert "A weapon comes off only when another takes its place." in walker.words()
    assert walker.run.gear[Place.WEAPON] is sword


def test_a_double_click_swaps_weapons(walker):
    walker.set_out()
    sword, stake = walker.give("sword"), walker.give("stake")
    for weapon in (sword, stake):
        QTest.mouseDClick(walker.pocket_of(weapon), Qt.MouseButton.LeftButton)
    assert walker.run.gear[Place.WEAPON] is stake
    assert sword in walker.run.bag


def test_a_confused_item_moves_between_its_places_and_shows_the_working_half(walker):
    walker.set_out()
    item = walker.give("the_one_ring", twin="anduril_flame_of_the_west")
    weapon = walker.kit.slots[Place.WEAPON]
    walker.press("Q", "Return")
    assert weapon.picture == "anduril_flame_of_the_west"
    walker.press("Return", "Return")
    assert walker.pocket_of(item).picture == "the_one_ring"


def test_a_worn_weapon_put_back_in_the_bag_still_looks_worn(walker):
    walker.set_out()
    sword = walker.give("sword")
    walker.press("Q", "Return")
    walker.meet("slug")
    walker.wait_until(lambda: not walker.game.battle)
    QTest.mouseDClick(walker.pocket_of(walker.give("stake")), Qt.MouseButton.LeftButton)
    lasts = walker.road.rules.items["sword"].battles
    assert walker.pocket_of(sword).marks.wear == (lasts - 1, lasts)


def test_the_bag_marks_a_grade_an_etching_and_what_beats_the_gear_worn(walker):
    walker.set_out()
    walker.give("sword")
    walker.press("Q", "Return")
    fine, poor = walker.give("sword", make=Make(2, "domino")), walker.give("staff")
    marks = walker.pocket_of(fine).marks
    assert (marks.grade, marks.etching, marks.is_better) == (2, "domino", True)
    assert not walker.pocket_of(poor).marks.is_better
    assert "Tempered Sword (Domino Theory)" in walker.pocket_of(fine).toolTip()
