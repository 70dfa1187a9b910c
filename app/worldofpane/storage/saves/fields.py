"""How the state is spelled in JSON.

A class is an object with every one of its fields. A dict is a list of [key, value] pairs, because
its order is part of the state and an editor is free to sort an object's keys.
"""

import hashlib
import json
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import BaseValidationError, IterableValidationError

from worldofpane.rules.content import Content
from worldofpane.rules.state import GameState
from worldofpane.rules.values import LARGEST
from worldofpane.storage.content import known_ids
from worldofpane.storage.errors import quoted
from worldofpane.storage.strict import Hook, expect, strict_converter


def state_hash(state: GameState) -> str:
    """The same for two games that will play alike. It covers no file id or wall-clock time."""
    return hashlib.sha256(to_json(state).encode()).hexdigest()


def to_json(value: object) -> str:
    # Only ASCII, so that no editor's choice of encoding can change a name.
    return json.dumps(_WRITER.unstructure(value), separators=(",", ":"))


def reader(content: Content) -> cattrs.Converter:
    return _reader(tuple((kind, frozenset(ids)) for kind, ids in known_ids(content).items()))


@cache
def _reader(ids: tuple[tuple[Any, frozenset[str]], ...]) -> cattrs.Converter:
    """Shared, because cattrs compiles a function for each class that a converter meets."""
    converter = strict_converter(dict(ids))
    converter.register_structure_hook_factory(attrs.has, _whole_class_reader)
    converter.register_structure_hook_factory(_is_dict, _pairs_reader)
    return converter


def _is_dict(kind: Any) -> bool:
    return get_origin(kind) is dict


def _is_counter(kind: Any) -> bool:
    return get_origin(kind) is Annotated and get_args(kind)[1].high == LARGEST


def _whole_class_reader(kind: Any, converter: cattrs.Converter) -> Hook:
    """A default is for a new game. Used for a missing field, it would lose progress silently."""
    names = [field.name for field in attrs.fields(kind) if field.init]
    read, check = converter.gen_structure_attrs_fromdict(kind), getattr(kind, "check", None)

    def read_whole(value: Any, _: Any) -> Any:
        fields = expect(value, dict)
        for name in names:
            if name not in fields:
                raise ValueError(f"the field {name!r} is missing")
        whole = read(fields, kind)
        if check:
            check(whole)
        return whole

    return read_whole


def _pairs_reader(kind: Any, converter: cattrs.Converter) -> Hook:
    key_kind, value_kind = get_args(kind)

    def read_pairs(pairs: Any, _: Any) -> dict[Any, Any]:
        table = {}
        for pair in expect(pairs, list):
            if type(pair) is not list or len(pair) != 2:
                raise ValueError(f"expected [key, value] pairs, found {quoted(pair)}")
            key = converter.structure(pair[0], key_kind)
            if key in table:
                raise ValueError(f"{quoted(pair[0])} is listed twice")
            try:
                table[key] = converter.structure(pair[1], value_kind)
            except (BaseValidationError, ValueError) as error:
                name = quoted(pair[0]).strip('"')
                error.add_note(cattrs.IterableValidationNote("", name, value_kind))
                raise IterableValidationError("While reading pairs", [error], kind) from None
        return table

    return read_pairs


def _pairs_writer(kind: Any, converter: cattrs.Converter) -> Any:
    write_key, write_value = map(converter.get_unstructure_hook, get_args(kind))
    return lambda table: [[write_key(key), write_value(value)] for key, value in table.items()]


def _writer() -> cattrs.Converter:
    converter = cattrs.Converter()
    converter.register_unstructure_hook_factory(_is_dict, _pairs_writer)
    # A counter stops at the largest number that can be read back.
    converter.register_unstructure_hook_func(_is_counter, lambda count: min(count, LARGEST))
    return converter


_WRITER = _writer()
