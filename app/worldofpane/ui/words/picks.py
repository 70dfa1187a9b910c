"""The cards of a level's pick, and what waits to be chosen."""

from collections.abc import Iterable

from attrs import evolve

from worldofpane.rules.campaign import prospects
from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, MAX_PASSIVES
from worldofpane.rules.hero.stats import FromPassive, Modifier, Sheet, Source, Stat
from worldofpane.rules.values import PassiveId
from worldofpane.ui.words import builds
from worldofpane.ui.words.card import Change, Face, Frame
from worldofpane.ui.words.numbers import roman
from worldofpane.ui.words.stats import stat_change


def etchings_waiting(game: Game) -> int:
    """Offers wait out a run on the road."""
    return 0 if game.road else game.campaign.etchings.waiting


def choices_waiting(game: Game) -> int:
    return game.mode.levels_to_spend + etchings_waiting(game)


def to_spend(picks: int, points: int, etchings: int) -> str:
    owed = {"pick": picks, "stat point": points}
    counts = " and ".join(f"{n} {what}{'s' * (n > 1)}" for what, n in owed.items() if n)
    return f"{counts}, then etchings" if etchings else f"{counts} to spend"


def changes(sheet: Sheet, gone: Source | None, added: Iterable[Modifier]) -> tuple[Change, ...]:
    """The hero's own totals, now and with one source given up for other modifiers."""
    kept = (each for stat in Stat for each in sheet.sources(stat) if each.source != gone)
    after = Sheet([*kept, *added])
    return tuple(stat_change(s, sheet[s], after[s]) for s in Stat if after[s] != sheet[s])


def passive_face(game: Game, key: PassiveId) -> Face:
    hero = game.character
    passive, held = hero.book.passives[key], hero.growth.passives
    level = held.get(key, 0) + 1
    new = f"New · slot {len(held) + 1} of {MAX_PASSIVES}"
    face = Face(
        picture=("items", key),
        name=f"{passive.name} {roman(level)}",
        frame={1: Frame.PLAIN, MAX_PASSIVE_LEVEL: Frame.RARE}.get(level, Frame.COMMON),
        sort=new if level == 1 else f"Level {level} of {MAX_PASSIVE_LEVEL}",
        effect=passive.description,
        changes=changes(
            hero.sheet, FromPassive(key, level - 1), hero.book.passive_modifiers(key, level)
        ),
        joke=passive.lore,
    )
    # Nothing fuses on the road, and a first pick is enough to read without it.
    return _with_leads(face, game, key) if held and not game.road else face


def lead_lines(game: Game, key: PassiveId) -> list[str]:
    """Every fusion that a passive is half of."""
    content, lines = game.content, []
    for fusion_id, fusion in content.hero.fusions.items():
        if key in fusion.of and prospects.picks_to_fuse(game.campaign, fusion_id) is not None:
            recipe = builds.recipe(content, fusion_id)
            lines.append(f"{recipe} make {fusion.name}: {builds.effect(fusion, content)}")
    return lines


def _with_leads(face: Face, game: Game, key: PassiveId) -> Face:
    leads, book = prospects.leads_to(game.campaign, key), game.content.hero
    face = evolve(face, small_print=tuple(lead_lines(game, key)))
    if made := [book.fusions[lead.fusion] for lead in leads if not lead.picks_left]:
        names = " and ".join(fusion.name for fusion in made)
        effect = "" if made[1:] else builds.effect(made[0], game.content)
        return evolve(
            face,
            picture=("fusions", leads[0].fusion),
            frame=Frame.FABLED,
            sort="Fusion!",
            effect="",
            footnote=f"Makes {names}. {effect}".strip(),
            joke=made[0].lore,
        )
    if not leads:
        return face
    fusion, partner = book.fusions[leads[0].fusion], book.passives[leads[0].partner]
    left = leads[0].picks_left
    to_go = f" ({builds.picks(left)} to go)" * (left < MAX_PASSIVE_LEVEL)
    return evolve(face, footnote=f"Fuses with {partner.name}: {fusion.name}{to_go}")
