import pytest
from attrs import Factory, frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.values import MonsterId, Percent
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.strict import strict_converter, structure


@frozen
class Pane:
    size: Percent | None = None
    stance: Stance = Stance.HEALING
    place: tuple[int, int] = (0, 0)
    guests: dict[MonsterId, list[bool]] = Factory(dict)


def read(data):
    return structure(strict_converter({MonsterId: {"rat"}}), data, Pane, "pane.toml")


def test_good_data_is_read():
    data = {"size": 5, "stance": "offensive", "place": [1, 2], "guests": {"rat": [True]}}
    assert read(data) == Pane(5, Stance.OFFENSIVE, (1, 2), {"rat": [True]})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "expected a table of named fields, found nothing"),
        ({"size": True}, "size: expected a whole number, found True"),
        ({"size": 101}, "size: 101 is not between 0 and 100"),
        ({"size": "x" * 99}, f"size: expected a whole number, found '{'x' * 36}..."),
        ({"stance": "calm"}, "stance: expected one of offensive, healing; found 'calm'"),
        ({"place": "12"}, "place: expected a list, found '12'"),
        ({"place": [1]}, "place: expected 2 entries, found 1"),
        ({"guests": {"rat": [True, 1]}}, "guests.rat[1]: expected true or false, found 1"),
        ({"guests": {"a\nb": []}}, "guests.a?b: there is no monster called 'a\\nb'"),
    ],
)
def test_nothing_is_coerced_and_the_field_is_named(data, message):
    with pytest.raises(FileProblem) as problem:
        read(data)
    assert str(problem.value) == f"pane.toml: {message}"
