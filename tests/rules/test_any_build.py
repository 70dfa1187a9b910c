"""Whatever the calling, etchings and fusions, and whatever is dragged or aimed wherever."""

from itertools import cycle

import pytest

from tests.rules.campaign.builds import BOOK, built
from tests.rules.campaign.heroes import DUNGEONS
from tests.rules.strategies import allowed_drags
from tests.rules.test_any_drags import MOST_ROUNDS, assert_that_no_cell_is_shared, reloaded
from worldofpane.rules.battle.cells import CELLS
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.events import Hurt, Summoned
from worldofpane.rules.battle.preview import preview
from worldofpane.rules.campaign.build_commands import UseKnack
from worldofpane.rules.campaign.commands import StageBoss
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.storage.saves import SaveFormat, state_hash
from worldofpane.ui.words.narration import narrate

BY_SLOT = [[key for key, it in BOOK.etchings.items() if it.slot is slot] for slot in GearSlot]
# Every etching, fusion, calling and dungeon comes up, each in several companies.
BUILDS = list(
    zip(range(24), cycle(BOOK.callings), cycle(BOOK.fusions), cycle(DUNGEONS), *map(cycle, BY_SLOT))
)


def begin(seed, calling, fusion, key, *etchings):
    dungeon = DUNGEONS[key]
    level = dungeon.level + 2
    story = built(calling, *etchings, fusions=[fusion], level=level, dungeon=key, seed=seed)
    # Loading credits the journal with the fusion, which no pick has made.
    story.game = reloaded(story.game, SaveFormat(story.game.content))
    if seed % 3:
        story.enter_dungeon(key, against=dungeon.monsters * (1 if seed % 3 == 1 else 8))
    else:
        story.do(StageBoss(key))
    return story


def any_command(story, whim):
    battle = story.battle
    battle.grip.pips, battle.grip.knack_wait = 3, 0
    knacks = [UseKnack(cell) for cell in CELLS]
    finishes = [Finish(enemy.id) for enemy in battle.field.enemies]
    kinds = [[c for c in kind if not story.refusal(c)] for kind in (knacks, finishes)]
    return whim.choice(whim.choice([kind for kind in (allowed_drags(battle), *kinds) if kind]))


def damage_in(events):
    damage = {}
    for blow in (each for each in events if isinstance(each, Hurt)):
        damage[blow.victim] = damage.get(blow.victim, 0) + blow.amount
    return damage


def promised_damage(story, command):
    """None where the preview keeps a decoy's secret."""
    if isinstance(command, UseKnack):
        return story.game.campaign.knack.preview(command.at).damage or None
    return {} if isinstance(command, Finish) else preview(command.gesture(story.battle)).damage


@pytest.mark.parametrize("build", BUILDS, ids=lambda build: "-".join(map(str, build[:4])))
def test_previews_come_true_a_save_plays_on_alike_and_the_battle_ends(build):
    story, whim = begin(*build), Dice.seeded(build[0])
    battle, saves = story.battle, SaveFormat(story.game.content)
    for _ in range(MOST_ROUNDS):
        if story.battle is not battle:
            break
        assert_that_no_cell_is_shared(battle)
        command = any_command(story, whim)
        resumed, promised = reloaded(story.game, saves), promised_damage(story, command)

        events = story.do(command)

        assert promised in (None, damage_in(events))
        assert not (isinstance(command, Finish) and Summoned in map(type, events))
        assert resumed.apply(command) == events
        for _ in range(whim.between(7, 23)):
            story.play(1)
            resumed.step()
        assert state_hash(resumed.state) == state_hash(story.game.state)
    assert story.battle is not battle
    assert list(filter(None, (narrate(event, story.game) for event in story.events)))
