"""What must hold for a saved hero."""

from worldofpane.rules.hero.book import MAX_PASSIVES, Attribute, GearSlot, Levelling
from worldofpane.rules.hero.creation import name_refusal
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.hero.hero import Hero
from worldofpane.storage.saves.audit import Audit
from worldofpane.storage.saves.battle_checks import check_body

# Beyond any play, yet low enough that the dice and loops which grow with a level stay quick.
HIGHEST_LEVEL = 100_000
LARGEST_BELT = 1000
# Experience that a level's retuned price leaves over is kept, and pays for the next levels.
MOST_LEVELS_OWED = 100


def check_hero(hero: Hero, audit: Audit) -> None:
    refusal = name_refusal(hero.name)
    audit.require(refusal is None, "name", str(refusal))
    audit.require(hero.name == hero.name.strip(), "name", "it starts or ends with a space")
    audit.complete("born_with", hero.born_with, Attribute)
    audit.complete("attributes", hero.attributes, Attribute)
    audit.complete("gear", hero.gear, GearSlot)
    for attribute, points in hero.attributes.items():
        audit.at_most(f"attributes.{attribute}", points, HIGHEST_LEVEL)
        born_with = hero.born_with[attribute]
        audit.at_most(f"born_with.{attribute}", born_with, points, "the hero has now")
    for slot, level in hero.gear.items():
        audit.at_most(f"gear.{slot}", level, HIGHEST_LEVEL)
    audit.at_most("stat_points", hero.stat_points, HIGHEST_LEVEL)
    audit.at_most("belt", hero.belt, LARGEST_BELT)
    audit.at_most("potions", hero.potions, hero.belt, "the belt holds")
    audit.distinct("accessories", hero.accessories)
    audit.require(hero.accessory in (None, *hero.accessories), "accessory", "it was never found")
    audit.require(hero.body.alive or hero.rest_ticks, "body.health", "it is 0 with no rest running")
    audit.require(not (hero.body.alive and hero.rest_ticks), "rest_ticks", "only the fallen rest")
    check_body(hero.body, audit.at("body"))


def check_growth(growth: Growth, levelling: Levelling, audit: Audit) -> None:
    audit.at_most("level", growth.level, HIGHEST_LEVEL)
    audit.at_most("picks", growth.picks, HIGHEST_LEVEL)
    most_experience = MOST_LEVELS_OWED * levelling.experience_to_leave(growth.level)
    audit.fit(growth, "experience", most_experience, "a hero of this level can hold")
    held = len(growth.passives)
    audit.require(held <= MAX_PASSIVES, "passives", f"a hero holds at most {MAX_PASSIVES}")
    audit.distinct("offer", growth.offer)
    audit.require(growth.picks or not growth.offer, "offer", "there is no pick to spend on it")
    audit.require(growth.offer or not growth.picks, "picks", "there is nothing on offer")
    for passive in growth.offer:
        audit.require(growth.can_take(passive), "offer", f"the hero has no room for {passive}")
