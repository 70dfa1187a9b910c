"""Keyboards that make no Latin letters, or no digits without Shift, pressed key by key."""

import pytest

# X's codes for the keys that a US keyboard marks so.
CONTROL, RETURN, ONE, A, D, H, N = "37", "36", "10", "38", "40", "43", "57"


@pytest.fixture(params=["ru", "fr"])
def layout(request, desktop):
    # The layout belongs to the device that last typed, so that one types first.
    desktop.press("Shift_L")
    desktop.session.set_layout(request.param)
    desktop.launch()
    desktop.wait_until(lambda: (window := desktop.focused()) and window.role == "main")
    yield request.param
    desktop.session.set_layout("us")


@pytest.mark.needs("place_windows", "no window shows that the keys worked")
def test_letters_digits_and_control_keys_work(desktop, layout):
    desktop.press(D, ONE, RETURN)
    desktop.wait_for_windows("enemy", 5)
    desktop.press(f"{CONTROL}+{H}")
    desktop.wait_for_windows("enemy", 0)


def test_a_name_is_typed_as_the_keyboard_makes_it(desktop, layout):
    name = {"ru": "ф1т", "fr": "q&n"}[layout]
    desktop.press(f"{CONTROL}+{N}", A, ONE, N, RETURN)
    assert desktop.wait_until(lambda: name in desktop.window("main").title)
