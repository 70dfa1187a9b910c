"""How a bot chooses a door, and what it buys from the town's changing stock."""

from worldofpane.rules.campaign.expedition_book import Door
from worldofpane.rules.campaign.expedition_commands import BuyWare, ShutDoor, TakeDoor
from worldofpane.rules.campaign.lineups import Elite, Formation, Horde, Rematch
from worldofpane.rules.campaign.way import Doorway, Fork
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import Game
from worldofpane.rules.hero.stats import Stat
from worldofpane.sim.habits import Habits

# The share of full health, potions included, above which it is bold and below which it is wary.
BOLD_ABOVE = 150
WARY_BELOW = 90
# It saves for the belt, so a ware may cost only this share of the next size.
WARE_PERCENT_OF_BELT = 6
# What a lineup usually teaches, as a percentage of an ordinary battle.
_WORTH_OF: dict[type, int] = {Horde: 460, Rematch: 460, Elite: 180, Formation: 150}


def choose_door(game: Game, fork: Fork, habits: Habits, whim: Dice) -> TakeDoor:
    allowed = [each for each in fork.on_offer if each.door != habits.banned_door]
    if habits.chooses_at_random:
        return TakeDoor(whim.choice(allowed).door)
    return TakeDoor(max(allowed, key=lambda each: _appeal(game, each)).door)


def shut_banned_door(fork: Fork, habits: Habits) -> ShutDoor | None:
    """For a bot that leaves the choice to its standing order."""
    banned = habits.banned_door
    return ShutDoor(banned) if banned and fork.doorway(banned) else None


def choose_ware(game: Game) -> BuyWare | None:
    stock = game.campaign.stock
    budget = game.campaign.town.belt_price * WARE_PERCENT_OF_BELT // 100
    if game.campaign.state.supplies:
        return None
    cheap = (BuyWare(ware) for ware in stock.on_sale if stock.price(ware) <= budget)
    return next((each for each in cheap if not game.refusal(each)), None)


def _appeal(game: Game, doorway: Doorway) -> int:
    door, hero = game.content.expeditions.doors[doorway.door], game.campaign.character
    full = hero.body.profile.max_health
    reserves = 100 * (hero.body.health + hero.potions * hero.potion_heals) // full
    fear = 5 if reserves > BOLD_ABOVE else 30 if reserves < WARY_BELOW else 15
    comfort = min(door.restores, 100 * hero.body.missing_health // full) * fear // 30
    worth = 5 * door.reward + _lessons(door) // 8 + 10 * door.etchings
    return worth + comfort - fear * door.risk


def _lessons(door: Door) -> int:
    """The experience that it adds, as a percentage of one ordinary battle's."""
    crowd = _WORTH_OF.get(type(door.lineup), 100)
    gain = 100 + door.bonuses.get(Stat.EXPERIENCE_GAIN, 0)
    return (crowd * door.enemies.reward * gain // 100**2 - 100) * door.battles
