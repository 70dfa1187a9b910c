"""Loads and checks the TOML content. A mistake names its file, entry and field."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import cattrs

from worldofpane.rules import values
from worldofpane.rules.battle import gaits
from worldofpane.rules.battle.book import BattleBook, BattleRules, Monster
from worldofpane.rules.battle.feat import Feat
from worldofpane.rules.battle.feats import deeds, harms, helpers
from worldofpane.rules.battle.magic import Spell
from worldofpane.rules.battle.quirks import Quirk
from worldofpane.rules.battle.trait import Gait, Trait
from worldofpane.rules.battle.traits import (
    answers,
    blows,
    bosses,
    falling,
    marks,
    moves,
    pieces,
    weather,
)
from worldofpane.rules.campaign import lineups
from worldofpane.rules.campaign.book import CampaignBook, CampaignRules, Dungeon
from worldofpane.rules.campaign.expedition_book import Door, ExpeditionBook, ExpeditionRules, Supply
from worldofpane.rules.campaign.legacy import favours
from worldofpane.rules.campaign.legacy.book import HarshTerm, LeadRules, LegacyBook, Pane
from worldofpane.rules.campaign.twists import Twist
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Roll
from worldofpane.rules.hero.book import Accessory, HeroBook, Passive
from worldofpane.rules.hero.builds import Calling, Etching, Fusion
from worldofpane.rules.journal import Achievement
from worldofpane.rules.road import effects
from worldofpane.rules.road import traits as road_traits
from worldofpane.rules.road.book import RoadBook, RoadRules
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.hero_rules import load_hero_rules
from worldofpane.storage.resources import RESOURCES
from worldofpane.storage.strict import expect, strict_converter, structure
from worldofpane.storage.toml_file import read_toml
from worldofpane.storage.worlds import read_world

T = TypeVar("T")

_ROLL = re.compile(r"(\d{1,2})d([1-9]\d{0,2})(?:\+(\d{1,4}))?")
_WORLDS = RESOURCES / "worlds"
_FILES_OF_IDS = {
    values.SpellId: "spells",
    values.PassiveId: "passives",
    values.AccessoryId: "accessories",
    values.EtchingId: "etchings",
    values.FusionId: "fusions",
    values.DungeonId: "dungeons",
    values.QuirkId: "quirks",
    values.DoorId: "doors",
    values.ClauseId: "clauses",
    values.WareId: "wares",
    values.AchievementId: "achievements",
    values.PaneId: "panes",
    values.TermId: "terms",
}
_ROAD_TABLES_OF_IDS = {values.FoeId: "foes", values.BuildingId: "buildings", values.ItemId: "items"}
# Where the classes are that content can name by their `kind`.
_BEHAVIOURS: dict[type, tuple[ModuleType, ...]] = {
    Feat: (deeds, harms, helpers),
    Trait: (answers, blows, bosses, falling, marks, moves, pieces, weather, road_traits),
    Gait: (gaits,),
    lineups.Lineup: (lineups,),
    favours.Favour: (favours,),
    effects.Effect: (effects,),
}


@cache
def shipped_content() -> Content:
    return load_content(RESOURCES / "content")


def load_content(folder: Path) -> Content:
    toml = cache(lambda name: read_toml(folder / f"{name}.toml"))
    ids: dict[Any, Collection[str]] = {kind: toml(name) for kind, name in _FILES_OF_IDS.items()}
    if clashes := toml("monsters").keys() & toml("road_monsters"):
        raise FileProblem(f"monsters.toml: {min(clashes)}: road_monsters.toml has this id too")
    ids[values.MonsterId] = toml("monsters") | toml("road_monsters")
    ids[values.WorldId] = {path.stem for path in _WORLDS.glob("*.json")}
    ids |= {kind: toml("road").get(table, ()) for kind, table in _ROAD_TABLES_OF_IDS.items()}
    ids[values.FoeId] = [key for key in ids[values.FoeId] if key in ids[values.MonsterId]]
    fixtures = toml("campaign").get("fixtures", {}).get("kinds", ())
    ids[values.FixtureId] = [key for key in fixtures if key in ids[values.MonsterId]]
    hero_rules = load_hero_rules(folder)
    ids[values.LookId] = hero_rules.creation.looks
    if uncalled := hero_rules.creation.looks.keys() - toml("callings"):
        raise FileProblem(f"callings.toml: {min(uncalled)}: this look of hero.toml has no calling")
    converter = _converter(ids)

    def read(name: str, kind: type[T]) -> T:
        return structure(converter, toml(name), kind, f"{name}.toml")

    bestiary = dict[values.MonsterId, Monster]
    road = read("road", RoadRules)
    return Content(
        battle=BattleBook(
            rules=read("battle", BattleRules),
            monsters=read("monsters", bestiary) | read("road_monsters", bestiary),
            quirks=read("quirks", dict[values.QuirkId, Quirk]),
        ),
        hero=HeroBook(
            rules=hero_rules,
            spells=read("spells", dict[values.SpellId, Spell]),
            passives=read("passives", dict[values.PassiveId, Passive]),
            accessories=read("accessories", dict[values.AccessoryId, Accessory]),
            callings=read("callings", dict[values.LookId, Calling]),
            etchings=read("etchings", dict[values.EtchingId, Etching]),
            fusions=read("fusions", dict[values.FusionId, Fusion]),
        ),
        campaign=CampaignBook(
            rules=read("campaign", CampaignRules),
            dungeons=read("dungeons", dict[values.DungeonId, Dungeon]),
        ),
        legacy=LegacyBook(
            lead=read("lead", LeadRules),
            panes=read("panes", dict[values.PaneId, Pane]),
            terms=read("terms", dict[values.TermId, HarshTerm]),
        ),
        expeditions=ExpeditionBook(
            rules=read("expeditions", ExpeditionRules),
            doors=read("doors", dict[values.DoorId, Door]),
            clauses=read("clauses", dict[values.ClauseId, Twist]),
            wares=read("wares", dict[values.WareId, Supply]),
        ),
        road=RoadBook(
            rules=road,
            worlds={
                key: read_world(_WORLDS / f"{key}.json", road.buildings).world
                for key in road.worlds
            },
        ),
        achievements=read("achievements", dict[values.AchievementId, Achievement]),
    )


def known_ids(content: Content) -> dict[Any, Collection[str]]:
    """The ids that a save may name."""
    return {
        values.MonsterId: content.battle.monsters,
        values.SpellId: content.hero.spells,
        values.PassiveId: content.hero.passives,
        values.AccessoryId: content.hero.accessories,
        values.EtchingId: content.hero.etchings,
        values.LookId: content.hero.rules.creation.looks,
        values.DungeonId: content.campaign.dungeons,
        values.QuirkId: content.battle.quirks,
        values.DoorId: content.expeditions.doors,
        values.WareId: content.expeditions.wares,
        values.AchievementId: content.achievements,
        values.PaneId: content.legacy.panes,
        values.TermId: content.legacy.terms,
        values.WorldId: content.road.worlds,
        values.FixtureId: content.campaign.rules.fixtures.kinds,
        values.FoeId: content.road.rules.foes,
        values.BuildingId: content.road.rules.buildings,
        values.ItemId: content.road.rules.items,
    }


def behaviours(base: type[T]) -> dict[str, type[T]]:
    """The traits or the effects that content can name."""
    found = (each for module in _BEHAVIOURS[base] for each in vars(module).values())
    classes = (each for each in found if isinstance(each, type) and issubclass(each, base))
    return {kind: each for each in classes if (kind := getattr(each, "kind", ""))}


def _converter(ids: dict[Any, Collection[str]]) -> cattrs.Converter:
    converter = strict_converter(ids)
    kinds: dict[type, dict[str, type]] = {base: behaviours(base) for base in _BEHAVIOURS}

    def structure_behaviour(value: object, base: type) -> object:
        # One with no numbers can be given by its kind alone.
        fields = {"kind": value} if isinstance(value, str) else dict(expect(value, dict))
        kind = str(fields.pop("kind", ""))
        if kind not in kinds[base]:
            raise ValueError(f"kind {kind!r} is not one of {', '.join(sorted(kinds[base]))}")
        return converter.structure(fields, kinds[base][kind])

    converter.register_structure_hook_func(lambda kind: kind in kinds, structure_behaviour)
    converter.register_structure_hook_func(lambda kind: kind is Roll, _structure_roll)
    return converter


def _structure_roll(value: object, _: object) -> Roll:
    match = _ROLL.fullmatch(expect(value, str))
    if match is None:
        raise ValueError(f"expected dice such as '2d6+1', found {value!r}")
    return Roll(*(int(part) for part in match.groups(default="0")))
