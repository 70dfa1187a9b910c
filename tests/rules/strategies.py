"""Hypothesis strategies for playing the campaign at random, sensibly or not.

A script is a list of actions. An action is a command, a number of ticks to play, or an Aimed
command, whose enemy, piece or passive is chosen from those there are when its moment comes.
"""

from attrs import frozen
from hypothesis import strategies as st

from tests.stories import new_game
from worldofpane.rules.battle.cells import CELLS, Cell
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign import commands as campaign
from worldofpane.rules.campaign import expedition_commands as expeditions
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.hero.commands import DrinkPotion, PickPassive, SetStance
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.modes import TimeAway
from worldofpane.storage.content import shipped_content

_CONTENT = shipped_content()
_DUNGEONS = list(_CONTENT.campaign.dungeons)


def allowed_drags(battle):
    pieces = battle.field.on(CELLS)
    drags = (Drag(piece.id, cell) for piece in pieces for cell in CELLS)
    return [drag for drag in drags if not drag.refusal(battle)]


@frozen
class Aimed:
    command: type
    index: int

    def at(self, game):
        options = self._options(game)
        chosen = options[self.index % len(options)]
        return chosen if self.command is Drag else self.command(chosen)

    def _options(self, game):
        if self.command is PickPassive:
            return game.character.growth.offer or ["iron"]
        if self.command in (expeditions.TakeDoor, expeditions.ShutDoor):
            fork = game.campaign.doors.fork
            return [each.door for each in fork.doorways] if fork else ["hoard"]
        if self.command is Drag:
            return (game.battle and allowed_drags(game.battle)) or [Drag(0, CELLS[0])]
        enemies = game.battle.enemies if game.battle else []
        cracked = [enemy for enemy in enemies if game.battle.is_cracked(enemy)]
        return [enemy.id for enemy in cracked or enemies] or [0]


seeds = st.integers(0, 2**64 - 1)
dungeons = st.sampled_from(_DUNGEONS[:2]) | st.sampled_from(_DUNGEONS)
monsters = st.sampled_from(
    sorted({kind for d in _CONTENT.campaign.dungeons.values() for kind in (*d.monsters, d.boss)})
)
_AT_DOORS = (expeditions.TakeDoor, expeditions.ShutDoor)
_thresholds = st.sampled_from([0, 0, 30, 60, 100, -1, 101])
_cells = st.builds(Cell, st.integers(-1, 6), st.integers(-1, 3))
_fixtures = st.sampled_from([*_CONTENT.campaign.rules.fixtures.kinds, "rat"])

commands = st.one_of(
    st.builds(campaign.EnterDungeon, dungeons, st.sampled_from([0, 0, 0, 1, -1])),
    st.builds(campaign.StageBattle, dungeons, st.lists(monsters, max_size=6).map(tuple)),
    st.builds(campaign.Withdraw, st.booleans()),
    st.builds(campaign.Sit, st.booleans()),
    st.builds(campaign.SpendPoint, st.sampled_from(Attribute)),
    st.builds(campaign.Wear, st.sampled_from([None, *_CONTENT.hero.accessories])),
    st.builds(campaign.GiveOrders, st.builds(Orders, *[_thresholds] * 4, st.booleans())),
    st.builds(TimeAway, st.integers(-10, 100), st.booleans()),
    st.builds(SetStance, st.sampled_from(Stance)),
    st.builds(Target, st.integers(-1, 9)),
    st.builds(Finish, st.integers(-1, 9)),
    st.builds(Drag, st.integers(-1, 9), _cells),
    st.builds(campaign.BuyFixture, _fixtures),
    st.builds(campaign.PostFixture, _fixtures, _cells),
    st.builds(campaign.RepostFixture, _cells, st.none() | _cells),
    st.just(DrinkPotion()),
    st.sampled_from(
        [campaign.BuyPotion(), campaign.EnlargeBelt(), campaign.ResetBuild(), campaign.StayHome()]
    ),
    st.just(campaign.CloseEnding()),
    st.builds(expeditions.BuyWare, st.sampled_from([*_CONTENT.expeditions.wares, "rat"])),
    st.sampled_from([expeditions.BuyReroll(), expeditions.RerollPick(), expeditions.RerollDoors()]),
)
aimed = st.builds(
    Aimed,
    st.sampled_from([Target, Finish, PickPassive, Drag, Drag, *_AT_DOORS]),
    st.integers(0, 59),
)
_beats = st.tuples(commands, st.integers(0, 60), aimed)
scripts = st.lists(_beats, min_size=5, max_size=25).map(
    lambda beats: [action for beat in beats for action in beat]
)


@st.composite
def games(draw):
    """A hero on the map: new, or with gold, levels to spend and every accessory."""
    game = new_game(seed=draw(seeds))
    if draw(st.booleans()):
        game.campaign.character.earn(draw(st.integers(0, 500_000)), draw(st.integers(0, 500_000)))
        game.campaign.state.battles_begun = game.content.expeditions.rules.doors.after_battles
        game.hero.accessories = list(game.content.hero.accessories)
        game.apply(campaign.Wear(draw(st.sampled_from(game.hero.accessories))))
    return game


def command_of(game, action):
    return action.at(game) if isinstance(action, Aimed) else action


def perform(game, action):
    """Carry out one action of a script, and return its events."""
    if isinstance(action, int):
        return [event for _ in range(action) for event in game.step()]
    return game.apply(command_of(game, action))
