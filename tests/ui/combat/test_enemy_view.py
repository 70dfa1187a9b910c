from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from worldofpane.rules.battle.events import Hurt
from worldofpane.rules.battle.fighter import Harm, Status
from worldofpane.rules.battle.strikes import damage_range, hit_chance
from worldofpane.rules.battle.turns import intent_of
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat import enemy_view
from worldofpane.ui.combat.readout import explanation
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.words.intents import span, wordings


def strike(arena, enemy):
    arena.session.happened.emit(Hurt(enemy.who, arena.battle.hero.who, 3, Harm.WEAPON))


def test_the_title_is_the_name_and_a_taunt(fight):
    name, taunt = fight("rat").windows[0].windowTitle().split(": ")
    rat = shipped_content().battle.monsters["rat"]
    assert name == rat.name
    assert taunt in rat.taunts


def test_a_screen_reader_can_read_an_enemy_and_press_it(fight):
    arena = fight("rat", "bat")
    bat = arena.enemies[1]
    monster = arena.battle.book.monsters[bat.kind]
    seen = QAccessible.queryAccessibleInterface(arena.window_of(bat))

    assert seen.text(QAccessible.Text.Name) == monster.name
    assert wordings(intent_of(arena.battle, bat), monster)[0] in seen.text(
        QAccessible.Text.Description
    )
    seen.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    arena.wait_until(lambda: arena.battle.state.target == bat.id)


def test_a_window_far_back_in_the_line_draws_from_state_with_no_event(fight):
    arena = fight(*["rat"] * 6)
    last = arena.enemies[-1]
    window = arena.window_of(last)
    before = window.grab().toImage()

    last.statuses[Status.POISONED] = 2
    arena.crack(last)

    assert window.grab().toImage() != before
    assert "Poisoned 2. Cracked" in window.accessibleDescription()


def test_a_wind_up_fills_as_the_caster_charges(fight):
    arena = fight("rat", "owl")
    window = arena.window_of(arena.enemies[1])
    assert window.readout.wind_up[0] == 0

    arena.play_until(lambda: Status.CHARGE in window.enemy.statuses)

    assert window.readout.wind_up[0] == 1


def test_the_tooltip_gives_the_rules_own_odds_and_the_traits(fight):
    battle = fight("slime").battle
    slime, hero = battle.enemies[0], battle.hero

    words = " ".join(explanation(battle, slime))

    assert f"{hit_chance(battle, hero, slime)}% to hit" in words
    assert f"for {span(damage_range(battle, slime, hero))} " in words
    assert "Splits into" in words


def test_glass_is_in_the_dungeons_colours(fight):
    game = fight("rat").session.game
    assert game.mode.colours == game.content.campaign.dungeons["damp_cellar"].colours


def test_a_second_hit_straight_after_the_first_does_not_flash(fight, monkeypatch):
    monkeypatch.setattr(enemy_view, "FLASH_GAP_MS", 10**6)
    arena = fight("rat")
    flashes = []
    for _ in range(2):
        strike(arena, arena.enemies[0])
        flashes.append(arena.windows[0].moment().flashes)
    assert flashes == [True, False]


def test_only_so_many_windows_move_at_once(fight):
    arena = fight(*["rat"] * 60)
    for enemy in arena.enemies:
        strike(arena, enemy)
    assert sum(window.is_moving for window in arena.windows) == enemy_view.MOST_ANIMATED

    arena.wait_until(lambda: not any(window.is_moving for window in arena.windows))


def test_reduced_motion_keeps_a_struck_window_still(fight):
    set_reduced_motion(True)
    arena = fight("rat")
    before = arena.windows[0].grab().toImage()

    strike(arena, arena.enemies[0])

    assert arena.windows[0].grab().toImage() == before
