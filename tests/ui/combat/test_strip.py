from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def test_the_strip_shows_the_line_up_even_when_every_enemy_has_a_window(fight):
    arena = fight("rat", "bat")
    assert [card.enemy for card in arena.cards] == arena.enemies
    assert arena.strip.caption.text() == "2 enemies"


def test_t_goes_round_the_enemies(fight):
    arena = fight("rat", "bat", "owl")
    targets = []
    for _ in range(3):
        arena.press(Qt.Key.Key_T)
        targets.append(arena.battle.enemy(arena.battle.state.target).kind)
    assert targets == ["bat", "owl", "rat"]


def test_f_finishes_a_cracked_enemy_even_if_it_is_not_the_target(fight):
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    assert arena.strip.finish_button.refusal == "No enemy is cracked."

    arena.crack(bat)
    arena.press(Qt.Key.Key_F)

    assert arena.enemies == [rat]


def test_g_folds_the_target_and_unfolds_it(fight):
    arena = fight("rat", "bat")

    arena.press(Qt.Key.Key_G)
    arena.wait_for_windows_of(arena.enemies[1:])
    assert [card.folded for card in arena.cards] == [True, False]

    arena.press(Qt.Key.Key_G)
    arena.wait_for_windows_of(arena.enemies)


def test_an_enemy_folded_deep_in_a_horde_is_one_click_from_its_window(fight):
    arena = fight(*["rat"] * 30)
    last = arena.enemies[-1]
    arena.close(last)
    arena.wait_for_windows_of(arena.enemies[:-1])

    arena.click(next(card for card in arena.cards if card.enemy is last))

    arena.wait_for_windows_of(arena.enemies)


def test_a_thousand_enemies_in_the_strip_take_a_handful_of_widgets(fight):
    arena = fight(*["rat"] * 1000, strip_mode="always")
    shown = len(arena.cards)

    assert not arena.windows
    assert len(arena.strip.findChildren(QWidget)) < 20
    assert arena.strip.line_up.more_button.text() == f"+{1000 - shown}"

    arena.click(arena.strip.line_up.more_button)
    arena.click(arena.cards[0])
    assert arena.battle.state.target == arena.enemies[shown].id


def test_the_line_up_follows_the_target(fight):
    arena = fight(*["rat"] * 30, strip_mode="always")
    for _ in range(12):
        arena.press(Qt.Key.Key_T)
    assert arena.enemies[12] in [card.enemy for card in arena.cards]


def test_the_strip_counts_those_beyond_the_cap(fight):
    arena = fight(*["rat"] * 5, window_cap=2)
    assert "3 beyond the window cap" in arena.strip.caption.text()


def test_the_strip_does_not_blame_the_cap_for_a_place_that_the_player_closed(fight):
    arena = fight(*["rat"] * 3, window_cap=2)
    arena.crack(arena.enemies[0])

    arena.press(Qt.Key.Key_F)

    arena.wait_for_windows_of(arena.enemies[:1])
    assert arena.strip.caption.text() == "2 enemies · 1 waiting here"


def test_between_battles_the_buttons_say_why_they_are_off(fight):
    arena = fight(*["rat"] * 20, strip_mode="always")

    arena.play_until(lambda: not arena.battle)

    assert not arena.cards
    assert not arena.strip.grab().isNull()
    assert arena.strip.target_button.refusal == "There is no battle."
