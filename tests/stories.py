"""A game with short words for the things that tests do to it."""

import pytest

from worldofpane.rules.campaign.commands import EnterDungeon, StageBattle
from worldofpane.rules.game import Game
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.creation import Recruit
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.messages import Refused
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words.refusals import why_not


def new_game(seed=1, name="Mirabel", muscle=5, brain=5, heart=5, content=None):
    spread = {Attribute.MUSCLE: muscle, Attribute.BRAIN: brain, Attribute.HEART: heart}
    return Game.new(Recruit(name, "glazier", spread), seed, content or shipped_content())


class Story:
    def __init__(self, game=None, **hero):
        self.game = game or new_game(**hero)
        self.events = []

    @property
    def hero(self):
        return self.game.hero

    @property
    def body(self):
        return self.game.character.body

    @property
    def battle(self):
        return self.game.battle

    @property
    def in_battle(self):
        return self.game.battle is not None

    @property
    def on_map(self):
        return self.game.mode is self.game.campaign and not self.game.state.campaign.expedition

    def refusal(self, command):
        return self.game.refusal(command)

    def why_not(self, command):
        """The refusal as the player reads it."""
        return why_not(self.refusal(command), self.game.content)

    def do(self, command):
        events = self.game.apply(command)
        assert not any(isinstance(event, Refused) for event in events), events
        self.events += events
        return events

    def play(self, ticks):
        for _ in range(ticks):
            self.events += self.game.step()

    def play_until(self, *kinds, most_ticks=20_000):
        for _ in range(most_ticks):
            events = self.game.step()
            self.events += events
            for event in events:
                if isinstance(event, kinds):
                    return event
        raise AssertionError(f"No {kinds} in {most_ticks} ticks")

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def enter_dungeon(self, dungeon="damp_cellar", against=()):
        self.do(StageBattle(dungeon, tuple(against)) if against else EnterDungeon(dungeon))

    def pick(self, passive, times=1):
        """Take a passive through the real command, as if a level had just offered it."""
        for _ in range(times):
            self.game.character.growth.picks += 1
            self.game.character.growth.offer = [passive]
            self.do(PickPassive(passive))


@pytest.fixture
def story():
    return Story()
