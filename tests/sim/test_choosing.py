import pytest

from tests.rules.campaign.builds import BOOK, built
from tests.rules.campaign.heroes import CONTENT
from tests.stories import Story
from worldofpane.rules.campaign.build_commands import DeclineEtchings, TakeEtching
from worldofpane.rules.campaign.events import Etched, KnackUsed
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.sim.balance import bans, sparring
from worldofpane.sim.balance.runs import play_all
from worldofpane.sim.choosing import Chooser
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.playthrough import play_campaign


def chooser(story, bot=Attention.ATTENTIVE, **habits):
    return Chooser(story.game, bot, Habits(**habits), list(BOOK.passives), Dice.seeded(1))


@pytest.mark.parametrize("bot", Attention)
def test_every_bot_fires_its_knack_and_takes_etchings(bot):
    seen = set()
    play_campaign(CONTENT, bot, 1, 30, watcher=lambda _, event: seen.add(type(event)))
    assert seen >= {KnackUsed, Etched}


def test_only_a_bot_that_drags_takes_an_etching_that_needs_it():
    story = built("sweep", "domino", "doormat")
    story.hero.etching_offers = [["counterweight", "follow_through"]]
    assert chooser(story).etch() == TakeEtching("counterweight")
    assert chooser(story, Attention.IDLE).etch() == DeclineEtchings()
    assert chooser(story, banned_etching="counterweight").etch() == DeclineEtchings()


def test_a_bot_completes_a_fusion_unless_it_is_banned():
    story = Story()
    story.pick("pigeon_spikes", 5)
    story.pick("iron", 4)
    story.hero.growth.offer = ["bendy_straw", "iron"]
    assert chooser(story).pick() == PickPassive("iron")
    assert chooser(story, banned_fusion="iron_maiden").pick() == PickPassive("bendy_straw")


def test_a_ban_is_replayed_only_where_the_thing_was_taken():
    [run], replays = play_all(map, [1], most_minutes=6), []

    def mapper(play, seeds):
        replays.extend(play.args[1] for _ in seeds)
        return [run for _ in seeds]

    lines = list(bans.findings(CONTENT, mapper, [run]))

    assert len(lines) > len(replays) == len(run.record.taken) > 0
    assert {habits.banned_door for habits in replays} - {None} == {
        key for sort, key in run.record.taken if sort == "door"
    }


def test_sparring_finds_that_a_fabled_etching_shortens_battles():
    # Samples of 48 battles scatter by 30 points, which is more than the etching is worth.
    bare, armed = (
        sparring.spar(Attention.CLICKER, range(1, 241), boon)
        for boon in (None, BOOK.etchings["domino"].id)
    )
    assert armed.worth_over(bare) > sparring.WORTH_TAKING
