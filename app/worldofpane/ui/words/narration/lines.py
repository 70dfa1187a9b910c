"""Events as lines for the log."""

from enum import Enum, auto
from functools import singledispatch

from attrs import frozen

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Harm, Rank, Side, Who
from worldofpane.rules.campaign import events as campaign
from worldofpane.rules.campaign.course import CourseChanged
from worldofpane.rules.game import Game
from worldofpane.rules.hero import events as hero
from worldofpane.rules.journal import AchievementEarned
from worldofpane.rules.messages import Event, Refused
from worldofpane.ui.actions import Action
from worldofpane.ui.words import names, traits, tricks
from worldofpane.ui.words.achievements import unlocked_by
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.orders import change_of_course
from worldofpane.ui.words.recruiting import shown_name
from worldofpane.ui.words.refusals import why_not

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


@frozen
class _Wording:
    """One sentence, as it is said of the hero and of anybody else."""

    hero: str
    other: str

    def of(self, who: Who, game: Game, **facts: object) -> str:
        if who.is_hero:
            return self.hero.format(**facts)
        return self.other.format(who=_name(who, game), **facts)


_HIT = _Wording(
    "You roll {roll} against {guard} and hit {victim} for {amount}.",
    "{who} rolls {roll} against {guard} and hits {victim} for {amount}.",
)
_MISSED = _Wording(
    "You roll {roll} against {guard} and miss.", "{who} rolls {roll} against {guard} and misses."
)
_WARDED = _Wording(
    "You roll {roll} against {guard}, but the ward holds.",
    "{who} rolls {roll} against {guard}, but the ward holds.",
)
_HURT = _Wording("You take {n}.", "{who} takes {n}.")
_HURT_BY = {
    Harm.SPILL: _Wording(
        "You take {n} from the follow-through.", "{who} takes {n} from the follow-through."
    ),
    Harm.BLAST: _Wording("You take {n} from the blast.", "{who} takes {n} from the blast."),
    Harm.THORNS: _Wording("You take {n} in return.", "{who} takes {n} in return."),
    Harm.POISON: _Wording("You take {n} from poison.", "{who} takes {n} from poison."),
    Harm.IMPACT: _Wording("You take {n} from the impact.", "{who} takes {n} from the impact."),
    Harm.MARK: _Wording("You take {n}.", "{who} takes {n} from its own side."),
}
_DEPARTURES = {
    Fate.SLAIN: Line("{who} shatters.", Mood.QUIET),
    Fate.FINISHED: Line("Finishing blow! {who} is closed for good.", Mood.GOOD),
    Fate.FLED: Line("{who} is gone.", Mood.QUIET),
}
_HEALED = _Wording("You regain {n} health.", "{who} regains {n} health.")
_AFFLICTED = _Wording("You are {status} for {time}.", "{who} is {status} for {time}.")


def _name(who: Who, game: Game) -> str:
    return names.monster(game.content, who.kind)


def _harm_mood(victim: Who) -> Mood:
    return Mood.BAD if victim.side is Side.HERO else Mood.PLAIN


def narrate_hit(roll: battle.Attacked, blow: battle.Hurt, game: Game) -> Line:
    """A roll that hit and its damage, as one line."""
    if not blow.amount:
        return Line(_of_a_roll(_WARDED, roll, game), Mood.MAGIC)
    victim = "you" if blow.victim.is_hero else _name(blow.victim, game)
    text = _of_a_roll(_HIT, roll, game, victim=victim, amount=blow.amount)
    return Line(f"{text} Critical!" if roll.critical else text, _harm_mood(blow.victim))


def _of_a_roll(wording: _Wording, roll: battle.Attacked, game: Game, **more: object) -> str:
    sums = f"{roll.die} {'−' if roll.bonus < 0 else '+'} {abs(roll.bonus)}"
    return wording.of(roll.attacker, game, roll=sums, guard=roll.guard, **more)


@singledispatch
def narrate(event: Event, game: Game) -> Line | None:
    return None


@narrate.register
def _(event: Refused, game: Game) -> Line:
    return Line(why_not(event.reason, game.content), Mood.NEWS)


@narrate.register
def _(event: battle.BattleBegan, game: Game) -> Line:
    count = len(event.enemies)
    monsters = (game.content.battle.monsters[each.kind] for each in event.enemies if each.kind)
    if boss := next((each for each in monsters if each.rank is Rank.BOSS and each.cry), None):
        return Line(f"{boss.name}: {boss.cry}", Mood.URGENT)
    if count > _NAMED_IN_FULL:
        return Line(f"{number(count)} windows creak open. None of them is friendly.", Mood.QUIET)
    cast = ", ".join(_name(enemy, game) for enemy in event.enemies)
    return Line(f"Now showing: {cast}.", Mood.QUIET)


@narrate.register
def _(event: battle.Attacked, game: Game) -> Line | None:
    return None if event.hit else Line(_of_a_roll(_MISSED, event, game), Mood.QUIET)


@narrate.register
def _(event: battle.Hurt, game: Game) -> Line:
    cast_by_hero = event.harm is Harm.SPELL and event.victim.side is Side.ENEMY
    mood = Mood.MAGIC if cast_by_hero else _harm_mood(event.victim)
    return Line(_HURT_BY.get(event.harm, _HURT).of(event.victim, game, n=event.amount), mood)


@narrate.register
def _(event: battle.Healed, game: Game) -> Line:
    mood = Mood.GOOD if event.fighter.is_hero else Mood.QUIET
    return Line(_HEALED.of(event.fighter, game, n=event.amount), mood)


@narrate.register
def _(event: battle.SpellCast, game: Game) -> Line:
    return Line(f"You cast {game.content.hero.spells[event.spell].name}.", Mood.MAGIC)


@narrate.register
def _(event: battle.Afflicted, game: Game) -> Line:
    text = _AFFLICTED.of(event.fighter, game, status=event.status, time=traits.rounds(event.rounds))
    return Line(text, _harm_mood(event.fighter))


@narrate.register
def _(event: battle.Cracked, game: Game) -> Line:
    name = _name(event.fighter, game)
    return Line(f"{name} is cracked. Close its window to finish it.", Mood.URGENT)


@narrate.register
def _(event: battle.Departed, game: Game) -> Line | None:
    """Chests and fixtures go with a line about what became of them."""
    line = _DEPARTURES.get(event.fate)
    return line and Line(line.text.format(who=_name(event.fighter, game)), line.mood)


@narrate.register
def _(event: battle.ChangedSides, game: Game) -> Line:
    name, joins = _name(event.fighter, game), event.fighter.side is Side.HERO
    return Line(f"{name} joins you." if joins else f"{name} turns on you.", Mood.MAGIC)


@narrate.register
def _(event: battle.TrickPlayed, game: Game) -> Line:
    return Line(tricks.told(event, game.content, shown_name(game.hero.name)))


@narrate.register
def _(event: battle.OvertimeBegan, game: Game) -> Line:
    return Line("Overtime: the enemy now hits harder every round.", Mood.NEWS)


@narrate.register
def _(event: hero.LevelledUp, game: Game) -> Line:
    key = Action.LEVEL_UP.label
    calling = game.campaign.character.calling
    # These levels bring bigger news, which this must not push off the line.
    is_upstaged = event.lasting and event.level in (calling.level, calling.knack.level)
    mood = Mood.GOOD if is_upstaged else Mood.NEWS
    return Line(f"Level {event.level}! Press {key} to choose your reward.", mood)


@narrate.register
def _(event: hero.PickPaidOut, game: Game) -> Line:
    return Line(f"No passive is left to pick. Have {number(event.gold)} gold.", Mood.NEWS)


@narrate.register
def _(event: hero.StanceChanged, game: Game) -> Line:
    return Line(f"You switch to {event.stance} magic.", Mood.MAGIC)


@narrate.register
def _(event: hero.PotionDrunk, game: Game) -> Line:
    return Line(f"You drink a potion and regain {event.healed} health.", Mood.GOOD)


@narrate.register
def _(event: campaign.ExpeditionBegan, game: Game) -> Line:
    name = names.dungeon(game.content, event.destination)
    return Line(f"You enter {name} and wipe your feet.", Mood.QUIET)


@narrate.register
def _(event: campaign.HordeAnnounced, game: Game) -> Line:
    return Line(f"A horde of {number(event.size)} arrives in {event.seconds} seconds.", Mood.URGENT)


@narrate.register
def _(event: campaign.HordeBeaten, game: Game) -> Line:
    return Line(f"All {number(event.size)} are broken. Mind where you step.", Mood.NEWS)


@narrate.register
def _(event: campaign.BossBeaten, game: Game) -> Line:
    return Line("The boss is beaten. Withdraw for a new dungeon, or go round again.", Mood.NEWS)


@narrate.register
def _(event: campaign.GearUpgraded, game: Game) -> Line:
    name = names.gear(game.content, event.slot, event.level)
    return Line(f"New gear: {name}, level {event.level}.", Mood.NEWS)


@narrate.register
def _(event: campaign.AccessoryFound, game: Game) -> Line:
    name = game.content.hero.accessories[event.accessory].name
    return Line(f"New accessory: {name}. Swap accessories on the map or in town.", Mood.NEWS)


@narrate.register
def _(event: campaign.Robbed, game: Game) -> Line:
    thief = _name(event.thief, game)
    return Line(f"{thief} got away with {number(event.gold)} of your gold.", Mood.BAD)


@narrate.register
def _(event: campaign.Withdrew, game: Game) -> Line:
    return Line(f"You withdraw with {number(event.gold_won)} gold and your dignity.", Mood.NEWS)


@narrate.register
def _(event: campaign.RestEnded, game: Game) -> Line:
    return Line("You are battle-ready again.", Mood.NEWS)


@narrate.register
def _(event: CourseChanged, game: Game) -> Line:
    return Line(change_of_course(event, game.content), Mood.NEWS)


@narrate.register
def _(event: AchievementEarned, game: Game) -> Line:
    name = game.content.achievements[event.achievement].name
    prizes = "".join(f" Unlocks {each}." for each in unlocked_by(event.achievement, game.content))
    return Line(f"Achievement: {name}.{prizes}", Mood.NEWS)
