"""The rules speak in values: nothing in an event is alive, and nothing is a sentence."""

import ast
import importlib
import pkgutil
import re
from copy import deepcopy
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

import attrs
import pytest
from attrs import evolve

from tests.rules.road.trips import Trip, calm
from tests.stories import Story
from worldofpane import rules
from worldofpane.rules.battle.events import BattleBegan, BattleWon
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.intents import Intent
from worldofpane.rules.hero.stats import Source
from worldofpane.rules.messages import Event, Refusal
from worldofpane.rules.road.events import RunEnded
from worldofpane.storage.saves import state_hash

MODULES = [
    importlib.import_module(each.name)
    for each in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}.")
]
# What these are given is for whoever wrote a damaged file, and is never shown in play.
FAULT_REPORTS = {"require", "at_most", "Limit", "_refuse_loop"}


def kinds_of(base):
    found = (each for module in MODULES for each in vars(module).values())
    kinds = {each for each in found if isinstance(each, type) and issubclass(each, base)}
    return sorted(kinds - {base}, key=lambda kind: kind.__name__)


def is_frozen(kind):
    return kind.__setattr__ is Event.__setattr__


def is_a_value(kind):
    """Bare text is none: it could be a name or a sentence. An id has a type of its own."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return is_a_value(arguments[0])
    if origin in (tuple, Union, UnionType):
        return all(is_a_value(each) for each in arguments if each is not Ellipsis)
    if kind in (int, bool, NoneType, Refusal) or hasattr(kind, "__supertype__"):
        return True
    if isinstance(kind, type) and issubclass(kind, tuple):
        return all(map(is_a_value, kind.__annotations__.values()))
    if isinstance(kind, type) and attrs.has(kind):
        fields = attrs.fields(attrs.resolve_types(kind))
        return is_frozen(kind) and all(is_a_value(field.type) for field in fields)
    return isinstance(kind, type) and issubclass(kind, Enum)


@pytest.mark.parametrize("base", [Event, Refusal, Intent, Source])
def test_what_the_rules_say_holds_only_ids_numbers_and_other_values(base):
    assert len(kinds_of(base)) > 3
    assert [kind for kind in kinds_of(base) if not is_a_value(kind)] == []


@pytest.mark.parametrize("kind", [Fighter, tuple[Fighter, ...], list[int], str, Fighter | None])
def test_a_live_object_or_a_name_would_be_noticed(kind):
    assert not is_a_value(attrs.make_class("Told", {"it": attrs.field(type=kind)}, frozen=True))


def test_a_kept_event_does_not_change_as_the_battle_goes_on(story):
    story.enter_dungeon(against=["slime", "rat"])
    [began] = story.saw(BattleBegan)
    as_it_was = deepcopy(began)

    story.play_until(BattleWon)

    assert began == as_it_was
    assert [enemy.kind for enemy in began.enemies] == ["slime", "rat"]


def test_renaming_every_monster_changes_no_state():
    def hashes(content):
        story, trip = Story(content=content), Trip(content=content)
        story.enter_dungeon(against=["rat"] * 3)
        while not story.battle.state.wounds:
            story.play(1)
        trip.fight("elan")
        trip.play_until(RunEnded)
        assert trip.run.ending.last_wound
        return state_hash(story.game.state), state_hash(trip.game.state)

    content = calm()
    renamed = {kind: evolve(it, name="Bob") for kind, it in content.battle.monsters.items()}

    assert hashes(evolve(content, battle=evolve(content.battle, monsters=renamed))) == hashes(
        content
    )


def sentences_in(node):
    match node:
        case ast.Raise() | ast.Assert() | ast.Expr(value=ast.Constant()):
            return
        case ast.Call(func=ast.Name(id=name)) if name in FAULT_REPORTS:
            return
        case ast.Constant(value=str(text)) if re.search(r"[A-Z][a-z]+ | \w+[.!]$", text):
            yield text
    for child in ast.iter_child_nodes(node):
        yield from sentences_in(child)


def test_the_rules_hold_no_sentence_for_the_player():
    sample = ast.parse('def refusal(n): return "Your belt is full." if n else f"{n} to go."')
    assert len(list(sentences_in(sample))) == 2

    trees = (ast.parse(Path(module.__file__).read_text("utf-8")) for module in MODULES)
    assert [text for tree in trees for text in sentences_in(tree)] == []
