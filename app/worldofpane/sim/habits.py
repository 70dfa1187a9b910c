"""How a bot plays. The balance report changes one habit at a time to see what it is worth."""

from enum import StrEnum

from attrs import evolve, frozen

from worldofpane.rules.battle.events import GestureKind
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import Creation
from worldofpane.rules.hero.creation import Recruit, even_recruit, random_recruit
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import DoorId, EtchingId, FusionId, LookId, PassiveId


class Attention(StrEnum):
    ATTENTIVE = "attentive"
    # As attentive, but it never drags an enemy or the hero.
    CLICKER = "clicker"
    IDLE = "idle"


@frozen
class Habits:
    # None leaves it to its whim.
    calling: LookId | None = None
    # Every point, at creation and after, goes here. None spreads them evenly.
    only_stat: Attribute | None = None
    only_stance: Stance | None = None
    uses_town: bool = True
    # Always make for the hardest dungeon whose boss lives, and stay until a fall.
    dives: bool = False
    banned: PassiveId | None = None
    # Play on after the ending, ever deeper.
    delves: bool = False
    banned_gestures: frozenset[GestureKind] = frozenset()
    banned_etching: EtchingId | None = None
    banned_fusion: FusionId | None = None
    banned_door: DoorId | None = None
    # Whatever is on offer, it takes with its eyes shut.
    chooses_at_random: bool = False
    drags_at_random: bool = False
    builds_on_the_road: bool = True

    def recruit(self, creation: Creation, whim: Dice) -> Recruit:
        spread = even_recruit("", creation).attributes
        if self.only_stat:
            spread = dict.fromkeys(Attribute, creation.least)
            spread[self.only_stat] += creation.points - sum(spread.values())
        anyone = random_recruit(whim, creation)
        return evolve(anyone, look=self.calling or anyone.look, attributes=spread)


USUAL_HABITS = Habits()
