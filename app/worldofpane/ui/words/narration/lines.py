"""Events as lines for the log."""

from enum import Enum, auto
from functools import singledispatch

from attrs import frozen

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.events import Fate, Harm
from worldofpane.rules.battle.fighter import Fighter, Side
from worldofpane.rules.campaign import events as campaign
from worldofpane.rules.hero import events as hero
from worldofpane.rules.journal import AchievementEarned
from worldofpane.rules.table import Event, Refused
from worldofpane.ui.actions import Action
from worldofpane.ui.words.numbers import number

_NAMED_IN_FULL = 3


class Mood(Enum):
    QUIET = auto()
    PLAIN = auto()
    MAGIC = auto()
    GOOD = auto()
    BAD = auto()
    # Worth showing outside the log too.
    NEWS = auto()
    URGENT = auto()


@frozen
class Line:
    text: str
    mood: Mood = Mood.PLAIN


def _whom(fighter: Fighter) -> str:
    return "you" if fighter.is_hero else fighter.name


def _does(fighter: Fighter, verb: str) -> str:
    return f"You {verb}" if fighter.is_hero else f"{fighter.name} {verb}s"


def _harm_mood(victim: Fighter) -> Mood:
    return Mood.BAD if victim.side is Side.HERO else Mood.PLAIN


def narrate_hit(roll: battle.Attacked, blow: battle.Hurt) -> Line:
    """A roll that hit and its damage, as one line."""
    if not blow.amount:
        return Line(f"{_roll(roll)}, but the ward holds.", Mood.MAGIC)
    verb = "hit" if roll.attacker.is_hero else "hits"
    ending = ". Critical!" if roll.critical else "."
    text = f"{_roll(roll)} and {verb} {_whom(blow.victim)} for {blow.amount}{ending}"
    return Line(text, _harm_mood(blow.victim))


def _roll(roll: battle.Attacked) -> str:
    bonus = f"{'−' if roll.bonus < 0 else '+'} {abs(roll.bonus)}"
    return f"{_does(roll.attacker, 'roll')} {roll.die} {bonus} against {roll.guard}"


@singledispatch
def narrate(event: Event) -> Line | None:
    return None


@narrate.register
def _(event: Refused) -> Line:
    return Line(event.reason, Mood.NEWS)


@narrate.register
def _(event: battle.BattleBegan) -> Line:
    count = len(event.enemies)
    if count > _NAMED_IN_FULL:
        return Line(f"{number(count)} windows creak open. None of them is friendly.", Mood.QUIET)
    return Line(f"Now showing: {', '.join(enemy.name for enemy in event.enemies)}.", Mood.QUIET)


@narrate.register
def _(event: battle.Attacked) -> Line | None:
    verb = "miss" if event.attacker.is_hero else "misses"
    return None if event.hit else Line(f"{_roll(event)} and {verb}.", Mood.QUIET)


@narrate.register
def _(event: battle.Hurt) -> Line:
    cause = {
        Harm.SPILL: " from the follow-through",
        Harm.BLAST: " from the blast",
        Harm.THORNS: " in return",
        Harm.POISON: " from poison",
    }.get(event.harm, "")
    cast_by_hero = event.harm is Harm.SPELL and event.victim.side is Side.ENEMY
    mood = Mood.MAGIC if cast_by_hero else _harm_mood(event.victim)
    return Line(f"{_does(event.victim, 'take')} {event.amount}{cause}.", mood)


@narrate.register
def _(event: battle.Healed) -> Line:
    mood = Mood.GOOD if event.fighter.is_hero else Mood.QUIET
    return Line(f"{_does(event.fighter, 'regain')} {event.amount} health.", mood)


@narrate.register
def _(event: battle.SpellCast) -> Line:
    return Line(f"You cast {event.name}.", Mood.MAGIC)


@narrate.register
def _(event: battle.Afflicted) -> Line:
    subject = "You are" if event.fighter.is_hero else f"{event.fighter.name} is"
    rounds = "a round" if event.rounds == 1 else f"{event.rounds} rounds"
    return Line(f"{subject} {event.status} for {rounds}.", _harm_mood(event.fighter))


@narrate.register
def _(event: battle.Cracked) -> Line:
    return Line(f"{event.fighter.name} is cracked. Close its window to finish it.", Mood.URGENT)


@narrate.register
def _(event: battle.Departed) -> Line:
    name = event.fighter.name
    if event.fate is Fate.FINISHED:
        return Line(f"Finishing blow! {name} is closed for good.", Mood.GOOD)
    return Line(f"{name} is gone." if event.fate is Fate.FLED else f"{name} shatters.", Mood.QUIET)


@narrate.register
def _(event: battle.ChangedSides) -> Line:
    joins = event.fighter.side is Side.HERO
    return Line(f"{event.fighter.name} {'joins' if joins else 'turns on'} you.", Mood.MAGIC)


@narrate.register
def _(event: battle.TrickPlayed) -> Line:
    return Line(f"{event.fighter.name} {event.deed}.")


@narrate.register
def _(event: battle.OvertimeBegan) -> Line:
    return Line("Overtime: the enemy now hits harder every round.", Mood.NEWS)


@narrate.register
def _(event: hero.LevelledUp) -> Line:
    key = Action.LEVEL_UP.label
    return Line(f"Level {event.level}! Press {key} to choose your reward.", Mood.NEWS)


@narrate.register
def _(event: hero.PickPaidOut) -> Line:
    return Line(f"No passive is left to pick. Have {number(event.gold)} gold.", Mood.NEWS)


@narrate.register
def _(event: hero.StanceChanged) -> Line:
    return Line(f"You switch to {event.stance} magic.", Mood.MAGIC)


@narrate.register
def _(event: hero.PotionDrunk) -> Line:
    return Line(f"You drink a potion and regain {event.healed} health.", Mood.GOOD)


@narrate.register
def _(event: campaign.ExpeditionBegan) -> Line:
    return Line(f"You enter {event.name} and wipe your feet.", Mood.QUIET)


@narrate.register
def _(event: campaign.HordeAnnounced) -> Line:
    return Line(f"A horde of {number(event.size)} arrives in {event.seconds} seconds.", Mood.URGENT)


@narrate.register
def _(event: campaign.HordeBeaten) -> Line:
    return Line(f"All {number(event.size)} are broken. Mind where you step.", Mood.NEWS)


@narrate.register
def _(event: campaign.BossBeaten) -> Line:
    return Line("The boss is beaten. Withdraw for a new dungeon, or go round again.", Mood.NEWS)


@narrate.register
def _(event: campaign.GearUpgraded) -> Line:
    return Line(f"New gear: {event.name}, level {event.level}.", Mood.NEWS)


@narrate.register
def _(event: campaign.AccessoryFound) -> Line:
    return Line(f"New accessory: {event.name}. Swap accessories on the map or in town.", Mood.NEWS)


@narrate.register
def _(event: campaign.Robbed) -> Line:
    return Line(f"{event.thief} got away with {number(event.gold)} of your gold.", Mood.BAD)


@narrate.register
def _(event: campaign.Withdrew) -> Line:
    return Line(f"You withdraw with {number(event.gold_won)} gold and your dignity.", Mood.NEWS)


@narrate.register
def _(event: campaign.RestEnded) -> Line:
    return Line("You are battle-ready again.", Mood.NEWS)


@narrate.register
def _(event: campaign.OrdersStopped) -> Line:
    return Line(f"{event.falls} falls in a row: your standing orders have stopped.", Mood.NEWS)


@narrate.register
def _(event: AchievementEarned) -> Line:
    return Line(f"Achievement: {event.name}.", Mood.NEWS)
