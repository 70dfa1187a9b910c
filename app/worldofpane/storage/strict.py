"""A cattrs converter that never coerces, and errors that name the field."""

import re
import reprlib
from collections.abc import Callable, Collection, Iterator, Mapping
from enum import StrEnum
from types import GenericAlias
from typing import Annotated, Any, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import (
    BaseValidationError,
    ClassValidationError,
    ForbiddenExtraKeysError,
    IterableValidationError,
)

from worldofpane.rules.soundness import Unsound
from worldofpane.storage.errors import FileProblem, printable

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

_WORDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    dict: "a table of named fields",
    list: "a list",
}
# A list or a table may be all of a large file.
_BRIEFLY = reprlib.Repr()


def strict_converter(known_ids: Mapping[Any, Collection[str]]) -> cattrs.Converter:
    """`known_ids` gives, for each id type such as MonsterId, the ids that exist."""
    converter = cattrs.Converter(forbid_extra_keys=True)
    # By class, because cattrs tries its own coercing hooks for these before any predicate.
    for plain in (int, str, bool):
        converter.register_structure_hook(plain, expect)
    converter.register_structure_hook(StrEnum, _structure_enum)
    for id_type, ids in known_ids.items():
        converter.register_structure_hook_func(_is(id_type), _id_hook(ids))
    converter.register_structure_hook_func(_has_origin(Annotated), _structure_bounded)

    # cattrs would read a string as a list of letters, and a list of pairs as a table.
    lenient: dict[Callable[[Any], bool], tuple[type, Callable[[Any], Hook]]] = {
        attrs.has: (dict, converter.gen_structure_attrs_fromdict),
        _is_named_tuple: (list, lambda kind: _named_tuple_hook(converter, kind)),
        _has_origin(dict): (dict, lambda kind: _table_hook(converter, kind)),
        _has_origin(list, tuple): (list, lambda kind: _sequence_hook(converter, kind)),
    }
    for applies, (shape, make_hook) in lenient.items():
        converter.register_structure_hook_factory(applies, _shaped(shape, make_hook))
    return converter


def structure(converter: cattrs.Converter, data: object, kind: type[T], where: str) -> T:
    """Read `data` as a `kind`, or raise a FileProblem that starts with `where`."""
    try:
        return converter.structure(data, kind)
    except (BaseValidationError, ValueError) as error:
        raise FileProblem(f"{where}: {next(_explain(error, ''))}") from error


def expect(value: Any, kind: Any) -> Any:
    if type(value) is not kind:
        raise ValueError(f"expected {_WORDS[kind]}, found {_quote(value)}")
    return value


def _quote(value: object) -> str:
    if isinstance(value, list | dict):
        return _shorten(_BRIEFLY.repr(value))
    return _shorten("nothing" if value is None else repr(value))


def _key(key: object) -> str:
    return _shorten(printable(str(key)))


def _shorten(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:37]}..."


def _is(wanted: object) -> Callable[[Any], bool]:
    return lambda kind: kind is wanted


def _has_origin(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _named_tuple_hook(converter: cattrs.Converter, kind: Any) -> Hook:
    parts = GenericAlias(tuple, tuple(kind.__annotations__.values()))
    read = _sequence_hook(converter, parts)
    return lambda values, _: kind(*read(values, parts))


def _id_hook(ids: Collection[str]) -> Hook:
    def structure_id(value: object, kind: Any) -> object:
        if expect(value, str) not in ids:
            noun = re.sub("Id$", "", kind.__name__).lower()
            raise ValueError(f"there is no {noun} called {_quote(value)}")
        return value

    return structure_id


def _structure_enum(value: object, kind: type[StrEnum]) -> StrEnum:
    for member in kind:
        if member.value == value:
            return member
    choices = ", ".join(member.value for member in kind)
    raise ValueError(f"expected one of {choices}; found {_quote(value)}")


def _structure_bounded(value: Any, kind: Any) -> Any:
    _, bounds = get_args(kind)
    if not bounds.low <= expect(value, int) <= bounds.high:
        raise ValueError(f"{_quote(value)} is not between {bounds.low:,} and {bounds.high:,}")
    return value


def _shaped(shape: type, make_hook: Callable[[Any], Hook]) -> Callable[[Any], Hook]:
    def factory(kind: Any) -> Hook:
        hook = make_hook(kind)
        return lambda value, _: hook(expect(value, shape), kind)

    return factory


def _table_hook(converter: cattrs.Converter, kind: Any) -> Hook:
    """A class whose entries must agree with each other says how in a static `check_table`."""
    structure_entries: Hook = converter.gen_structure_mapping(kind)
    check = getattr(get_args(kind)[1], "check_table", None)
    if check is None:
        return structure_entries

    def structure_table(value: object, _: Any) -> Any:
        table = structure_entries(value, kind)
        check(table)
        return table

    return structure_table


def _sequence_hook(converter: cattrs.Converter, kind: Any) -> Hook:
    arguments, container = get_args(kind), get_origin(kind)
    is_fixed = container is tuple and Ellipsis not in arguments

    def structure_sequence(values: list[Any], _: Any) -> Any:
        if is_fixed and len(values) != len(arguments):
            raise ValueError(f"expected {len(arguments)} entries, found {len(values)}")
        items = []
        for index, value in enumerate(values):
            item_kind = arguments[index if is_fixed else 0]
            try:
                items.append(converter.structure(value, item_kind))
            except (BaseValidationError, ValueError) as error:
                error.add_note(cattrs.IterableValidationNote("", index, item_kind))
                raise IterableValidationError("While reading a list", [error], kind) from None
        return container(items)

    return structure_sequence


def _explain(error: BaseException, path: str) -> Iterator[str]:
    if isinstance(error, ClassValidationError):
        fields, others = error.group_exceptions()
        for inner, note in fields:
            yield from _explain(inner, f"{path}.{note.name}")
    elif isinstance(error, IterableValidationError):
        items, others = error.group_exceptions()
        for inner, item in items:
            step = f"[{item.index}]" if isinstance(item.index, int) else f".{_key(item.index)}"
            yield from _explain(inner, path + step)
    elif isinstance(error, Unsound):
        others = []
        yield f"{path}.{error}".lstrip(".")
    else:
        others = []
        yield f"{path.lstrip('.')}: {_cause(error)}" if path else _cause(error)
    for inner in others:
        yield from _explain(inner, path)


def _cause(error: BaseException) -> str:
    if isinstance(error, KeyError):
        return "this field is missing"
    if isinstance(error, ForbiddenExtraKeysError):
        return f"unknown field {min(map(_quote, error.extra_fields))}"
    return str(error.args[0])
