"""Callings, knacks, etchings and fusions, as cards and tooltips. The numbers are the rules'."""

from collections.abc import Iterable

from attrs import evolve

from worldofpane.rules.battle.feat import Feat
from worldofpane.rules.battle.feats.deeds import CastsFree
from worldofpane.rules.battle.feats.harms import Hurts
from worldofpane.rules.battle.preview import KnackPreview
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.answers import When
from worldofpane.rules.campaign import prospects
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.builds import Rarity
from worldofpane.rules.values import EtchingId, FusionId, LookId
from worldofpane.ui.actions import Action
from worldofpane.ui.words.card import Change, Face, Frame
from worldofpane.ui.words.feats import knack_lines
from worldofpane.ui.words.numbers import number, roman
from worldofpane.ui.words.sheet import boon_lines, spell_line
from worldofpane.ui.words.stats import stat_change
from worldofpane.ui.words.traits import described, rounds

FRAMES = {Rarity.COMMON: Frame.COMMON, Rarity.RARE: Frame.RARE, Rarity.FABLED: Frame.FABLED}
_CALLINGS_GLASS = (
    ("#2fa35c", "#2f9aa3"),
    ("#3f8fe0", "#5f45b5"),
    ("#d9902a", "#c2622a"),
    ("#92339a", "#c03a78"),
)
# What each is called, its unit, and whether less of it is better.
TERMS = {
    Term.MOST_GRIP: ("Most grip", "", False),
    Term.GRIP_ROUNDS: ("Rounds for a grip", "", True),
    Term.REACH: ("Reach", "", False),
    Term.DODGE_COST: ("Grip for a dodge", "", True),
    Term.MARK_TURNS: ("Rounds of warning", "", False),
    Term.SLAM_PERCENT: ("Slams", "%", False),
    Term.SHATTER_PERCENT: ("Shattering", "%", False),
    Term.BOWL_PERCENT: ("Bowling", "%", False),
    Term.MARK_PERCENT: ("Marks on monsters", "%", False),
    Term.RECOIL_PERCENT: ("Cost of a throw", "%", True),
    Term.OFF_BALANCE_PERCENT: ("Blow after a shove", "%", False),
    Term.RIPOSTE_PERCENT: ("Ripostes", "%", False),
    Term.LIGHTNESS: ("Lift", "", False),
    Term.KNACK_ROUNDS: ("Knack's wait", "", True),
    Term.KNACK_PERCENT: ("Knack's power", "%", False),
    Term.HELPER_PERCENT: ("Helpers' damage", "%", False),
}


def picture_of(boon: Boon, content: Content) -> tuple[str, str] | None:
    """A calling goes by its knack's picture."""
    book = content.hero
    tables = (
        ("etchings", book.etchings.items()),
        ("fusions", book.fusions.items()),
        ("knacks", book.callings.items()),
        ("accessories", book.accessories.items()),
    )
    found = ((kind, key) for kind, table in tables for key, each in table if each is boon)
    return next(found, None)


def effect(boon: Boon, content: Content) -> str:
    return " ".join(f"{line.removesuffix('.')}." for line in boon_lines(boon, content))


def changes(prospect: prospects.Prospect) -> tuple[Change, ...]:
    rows = [stat_change(stat, *pair) for stat, pair in prospect.stats.items()]
    for term, (before, after) in prospect.terms.items():
        name, unit, less_is_better = TERMS[term]
        is_worse = (after < before) != less_is_better
        rows.append(Change(name, f"{number(before)}{unit}", f"{number(after)}{unit}", is_worse))
    return tuple(rows)


def calling_face(content: Content, look: LookId) -> Face:
    calling = content.hero.callings[look]
    knack, place = calling.knack, list(content.hero.callings).index(look)
    return Face(
        picture=("heroes", f"{look}_stand"),
        name=calling.name,
        glass=_CALLINGS_GLASS[place % len(_CALLINGS_GLASS)],
        effect=effect(calling, content),
        footnote=f"Knack: {knack.name}. {' '.join(knack_lines(knack, content))}",
        joke=calling.lore,
        small_print=(f"The rule holds from level {calling.level}, the knack from {knack.level}.",),
    )


def newcomers_calling_face(content: Content, look: LookId) -> Face:
    """The exact rules mean nothing before a first battle, so they wait in the tooltip."""
    exact, calling = calling_face(content, look), content.hero.callings[look]
    small_print = (exact.effect, exact.footnote, *exact.small_print)
    knack = f"Knack: {calling.knack.name}"
    return evolve(exact, effect=calling.pitch, footnote=knack, small_print=small_print)


def knack_face(game: Game) -> Face:
    knacks = game.campaign.knack
    knack = knacks.knack
    return Face(
        picture=("knacks", game.hero.look),
        name=knack.name,
        sort=f"Knack · {Action.KNACK.label}" if knacks.is_learnt else f"From level {knack.level}",
        effect=" ".join(knack_lines(knack, game.content)),
        changes=(Change("Wait", "", rounds(knacks.rounds)),),
        joke=knack.lore,
    )


def knack_tip(game: Game) -> list[str]:
    knacks, hero = game.campaign.knack, game.campaign.character
    terms = (Term.KNACK_ROUNDS, Term.KNACK_PERCENT)
    amendments = (
        f"{boon.name}: {line}"
        for boon in hero.boons()
        for trait in boon.traits
        if (amendment := trait.amendment()) and amendment[0] in terms
        for line in described([trait], game.content.battle)
    )
    return [
        *knack_lines(knacks.knack, game.content),
        *_glossary((*knacks.knack.feats, *knacks.knack.on_self), game),
        f"It then waits {rounds(knacks.rounds)}.",
        *amendments,
        f"Time stops while you aim. Click the field, or press {Action.KNACK.label} again.",
    ]


def aim_wordings(name: str, outcome: KnackPreview) -> tuple[str, ...]:
    """What the hero says while aiming, in ever fewer words."""
    dealt = sum(amount for who, amount in outcome.damage.items() if not who.is_hero)
    gist = f"{name}: {number(dealt)} damage" if dealt else name
    key = Action.KNACK.label
    return f"{gist}. Click to fire, or {key}", f"{gist} ({key})", gist


def etching_face(content: Content, key: EtchingId) -> Face:
    """As it is worn."""
    etching = content.hero.etchings[key]
    return Face(
        picture=("etchings", key),
        name=etching.name,
        frame=FRAMES[etching.rarity],
        sort=f"{etching.rarity.title()} · {content.hero.rules.gear[etching.slot].label}",
        effect=effect(etching, content),
        joke=etching.lore,
    )


def offer_face(game: Game, key: EtchingId) -> Face:
    """Against what is worn. A rule that it only amends is a row, and needs no sentence too."""
    campaign, content = game.campaign, game.content
    etching = content.hero.etchings[key]
    worn, rows = campaign.etchings.worn(etching.slot), changes(prospects.of_etching(campaign, key))
    return evolve(
        etching_face(content, key),
        effect=_beyond_numbers(etching, content) or ("" if rows else effect(etching, content)),
        changes=rows,
        warning=f"Replaces {worn.name}. {_beyond_numbers(worn, content)}".strip() if worn else "",
        footnote="Works only when you drag." * etching.needs_drags,
        small_print=_glossary(_feats_of(etching), game),
    )


def _feats_of(boon: Boon) -> list[Feat]:
    return [feat for trait in boon.traits if isinstance(trait, When) for feat in trait.then]


def _glossary(feats: Iterable[Feat], game: Game) -> tuple[str, ...]:
    """What the blows and spells that a rule speaks of come to, for this hero."""
    hero, lines = game.campaign.character, []
    for feat in feats:
        if isinstance(feat, Hurts):
            lines.append(f"Your blow is {number(hero.body.profile.heft)}.")
        elif isinstance(feat, CastsFree):
            lines.append(spell_line(hero, hero.book.spells[feat.spell]))
    return tuple(dict.fromkeys(lines))


def _beyond_numbers(boon: Boon, content: Content) -> str:
    rules = (trait for trait in boon.traits if not trait.amendment())
    return " ".join(described(rules, content.battle, of_hero=True))


def recipe(content: Content, key: FusionId) -> str:
    names = (content.hero.passives[each].name for each in content.hero.fusions[key].of)
    return " + ".join(f"{name} {roman(MAX_PASSIVE_LEVEL)}" for name in names)


def fusion_face(game: Game, key: FusionId) -> Face:
    content, left = game.content, prospects.picks_to_fuse(game.campaign, key)
    fusion = content.hero.fusions[key]
    return Face(
        picture=("fusions", key),
        name=fusion.name,
        frame=Frame.FABLED if left == 0 else Frame.PLAIN,
        sort="No room" if left is None else f"{picks(left)} away" if left else "Fused",
        effect=effect(fusion, content),
        footnote=recipe(content, key),
        small_print=_glossary(_feats_of(fusion), game),
        joke=fusion.lore,
    )


def picks(count: int) -> str:
    return f"{count} pick{'s' * (count != 1)}"
