"""What doors and wares say of themselves, and the hints that introduce them."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from worldofpane.rules.campaign import lineups
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.expedition_book import Door, Temper
from worldofpane.rules.campaign.expedition_commands import BuyWare
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.campaign.way import Doorway, Fork
from worldofpane.rules.game import Game
from worldofpane.rules.journal import Tally
from worldofpane.rules.values import TICKS_PER_SECOND, WareId
from worldofpane.ui.actions import Action
from worldofpane.ui.words import names
from worldofpane.ui.words.card import Change, Face, Frame
from worldofpane.ui.words.legacy import term_gist
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.twists import (
    Effect,
    counted,
    effects,
    quirk_lines,
    scale_effects,
    twist_lines,
)

_FRAMES = {Temper.GENTLE: Frame.COMMON, Temper.ODD: Frame.RARE, Temper.DIRE: Frame.PERILOUS}
_RISKS = ("Safe", "Chancy", "Risky", "Deadly")
_REWARDS = ("lean", "fair", "good", "rich")


class Notice(NamedTuple):
    """A twist that is in force, or will be."""

    picture: tuple[str, str]
    name: str
    gist: str
    lines: tuple[str, ...]


def door_face(game: Game, doorway: Doorway) -> Face:
    door = game.content.expeditions.doors[doorway.door]
    told = list(_door_effects(game, doorway))
    return Face(
        picture=("doors", doorway.door),
        name=door.name,
        frame=_FRAMES[door.temper],
        sort=f"{_RISKS[door.risk]}, {_REWARDS[door.reward]}{_lasting(door)}",
        effect=_listed("Reward", (each.words for each in told if each.helps)),
        warning=_listed("Risk", (each.words for each in told if not each.helps)),
        joke=door.lore,
    )


def small_print(game: Game, doorway: Doorway) -> list[str]:
    """What there is no room for on the door itself."""
    quirk = doorway.quirk or game.content.expeditions.doors[doorway.door].quirk
    return quirk_lines(quirk, game.content) if quirk else []


def seconds_left(fork: Fork) -> int:
    return ceil(fork.wait_ticks / TICKS_PER_SECOND)


def countdown(game: Game, fork: Fork) -> str:
    order, seconds = game.campaign.state.orders.door, seconds_left(fork)
    if any(map(game.campaign.doors.price, fork.on_offer)):
        return f"Choose, or your orders take the {order} free door in {seconds} s."
    return f"Choose a door, or your orders take the {order} in {seconds} s."


def ware_face(game: Game, key: WareId) -> Face:
    ware, left = game.content.expeditions.wares[key], game.campaign.state.supplies.get(key)
    price = Change("Price", "", f"{number(game.campaign.stock.price(key))} gold")
    return Face(
        picture=("wares", key),
        name=ware.name,
        frame=Frame.COMMON if left else Frame.PLAIN,
        sort=f"For {counted(ware.battles, 'battle')}",
        effect=" ".join(twist_lines(ware, game.content)),
        changes=(Change("Packed", "", f"{left} to go") if left else price,),
        joke=ware.lore,
    )


def clause_notices(game: Game, destination: Destination) -> list[Notice]:
    notices = []
    for key in game.campaign.depths.place(destination).clauses:
        clause = game.content.expeditions.clauses[key]
        gist = " ".join(each.words for each in effects(clause, game.content))
        lines = (*twist_lines(clause, game.content), clause.lore)
        notices.append(Notice(("clauses", key), clause.name, gist, lines))
    return notices


def notices_in_force(game: Game, expedition: Expedition) -> list[Notice]:
    twists, notices = game.campaign.twists, clause_notices(game, expedition.destination)
    for doorway in twists.doorways(expedition):
        face = door_face(game, doorway)
        lines = (*face.lines, *small_print(game, doorway))
        notices.append(Notice(face.picture, face.name, face.effect, lines))
    for key in twists.supplies:
        face = ware_face(game, key)
        notices.append(Notice(face.picture, face.name, face.effect, tuple(face.lines[1:])))
    return [*notices, *_terms_notice(game)]


def _terms_notice(game: Game) -> list[Notice]:
    """One for them all, since there may be ten."""
    signed, content = game.campaign.state.legacy.terms, game.content
    terms = [content.legacy.terms[key] for key in signed]
    lines = tuple(f"{term.name}: {term_gist(term, content)}" for term in terms)
    name = counted(len(signed), "term")
    return [Notice(("terms", signed[-1]), name, "", lines)] if signed else []


def expedition_hints(game: Game) -> Iterator[str]:
    campaign, journal = game.campaign, game.state.journal
    expedition = campaign.state.expedition
    if campaign.doors.fork and not journal[Tally.DOORS_CHOSEN]:
        yield (
            f"Doors change the next battles. Click one ({Action.TAKE_DOOR.label}), "
            "or close the other two."
        )
    if expedition and expedition.destination.depth == campaign.state.open_depth == 1:
        if not expedition.battles_won:
            yield "Every depth has clauses that change a rule. Point at one above to read it."
    elif not expedition and not journal[Tally.WARES]:
        wares = map(BuyWare, campaign.stock.on_sale)
        if any(game.refusal(ware) is None for ware in wares):
            yield f"The town ({Action.TOWN.label}) has wares for the way, and its stock changes."


def _lasting(door: Door) -> str:
    if door.sells_at is not None:
        return ""
    return f" · {counted(door.battles, 'battle')}" if door.battles else " · through the boss"


def _listed(label: str, sentences: Iterable[str]) -> str:
    return f"{label}: {words}" if (words := " ".join(sentences)) else ""


def _door_effects(game: Game, doorway: Doorway) -> Iterator[Effect]:
    content, door = game.content, game.content.expeditions.doors[doorway.door]
    yield from _of_the_lineup(game, door, doorway)
    if doorway.ware:
        ware, price = content.expeditions.wares[doorway.ware], game.campaign.doors.price(doorway)
        does = " ".join(twist_lines(ware, content))
        yield Effect(f"{ware.name}, for {counted(ware.battles, 'battle')}. {does}", helps=True)
        cost = f"It costs {number(price)} gold, {door.sells_at}% of the town's price."
        yield Effect(cost, helps=False)
    if door.restores:
        yield Effect(f"{door.restores}% of your health and mana back.", helps=True)
    if door.potions:
        yield Effect(f"{counted(door.potions, 'potion')}, if they fit.", helps=True)
    if door.rerolls:
        yield Effect(f"{counted(door.rerolls, 'reroll')}.", helps=True)
    yield from effects(door, content)


def _of_the_lineup(game: Game, door: Door, doorway: Doorway) -> Iterator[Effect]:
    content, expedition = game.content, game.campaign.state.expedition
    match door.lineup:
        case lineups.Elite(scale=scale, count=count) if doorway.quirk:
            quirk = content.battle.quirks[doorway.quirk]
            who = f"{quirk.name} {names.monster(content, doorway.monster)}"
            many = f" × {count}" if count > 1 else ""
            numbers = f"{scale.health}% health and {scale.damage}% damage"
            yield Effect(f"{who}{many}, with {numbers}. It {quirk.gist}.", helps=False)
            yield from (each for each in scale_effects(scale) if each.helps)
        case lineups.Hoard(chests=chests, mimics=mimics, scale=scale):
            worth = f"{counted(chests, 'chest')}, each with {scale.reward}% of the usual gold."
            yield Effect(worth, helps=True)
            yield Effect(f"{counted(mimics, 'mimic')} among them.", helps=False)
        case lineups.Formation(cells=cells):
            is_close = any(cell.column == 1 for cell in cells)
            where = "start right beside you" if is_close else "stand in rows"
            yield Effect(f"{len(cells)} enemies {where}.", helps=False)
        case lineups.Visitors() if doorway.visitors:
            home = names.dungeon(content, Destination(doorway.visitors))
            yield Effect(f"Monsters from {home}.", helps=False)
        case lineups.Rematch():
            yield Effect(f"{names.monster(content, doorway.monster)}, again.", helps=False)
        case lineups.Horde() as horde if expedition:
            size = horde.horde_size(game.campaign.dungeon_of(expedition))
            count = content.campaign.rules.encounters.horde_scale.reward // 100
            yield Effect(f"A horde of {number(size)}.", helps=False)
            yield Effect(f"A horde pays as much as {count} monsters.", helps=True)
