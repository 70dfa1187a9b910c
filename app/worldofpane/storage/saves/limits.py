"""Build a game from a state that was read from a file, within what the content allows."""

from collections.abc import Iterator

import attrs

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.soundness import Limit, Unsound
from worldofpane.rules.state import GameState
from worldofpane.storage.errors import FileProblem


def game_within_limits(state: GameState, content: Content, where: str, *, retuned: bool) -> Game:
    """A save made under other numbers is cut to fit. One made under these is refused."""
    game = Game(state, content)
    try:
        game.check()
        for limit in game.limits():
            _apply(limit, retuned=retuned)
    except Unsound as unsound:
        path = next(_paths_to(unsound.owner, state, "state"))
        raise FileProblem(f"{where}: {path}.{unsound}") from None
    return game


def _apply(limit: Limit, *, retuned: bool) -> None:
    value = getattr(limit.owner, limit.field)
    fitted = max(limit.least, min(value, limit.most))
    if value != fitted and not retuned:
        fault = f"{value:,} is {'more' if value > fitted else 'less'} than {limit.name}, {fitted:,}"
        raise Unsound(limit.field, fault, limit.owner)
    setattr(limit.owner, limit.field, fitted)


def _paths_to(wanted: object, part: object, path: str) -> Iterator[str]:
    if part is wanted:
        yield path
    elif isinstance(part, list | dict):
        for index, each in enumerate(part.values() if isinstance(part, dict) else part):
            yield from _paths_to(wanted, each, f"{path}[{index}]")
    elif attrs.has(kind := type(part)):
        for field in attrs.fields(kind):
            if field.init:
                yield from _paths_to(wanted, getattr(part, field.name), f"{path}.{field.name}")
