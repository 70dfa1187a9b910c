from attrs import evolve
from hypothesis import example, given

from tests.rules.strategies import command_of, games, perform, scripts
from tests.stories import Story, new_game
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Refused
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import state_hash


def snapshot(game):
    return state_hash(game.state)


@given(games(), scripts)
def test_any_commands_keep_health_mana_gold_and_potions_in_range(game, script):
    hero = game.hero
    for action in script:
        perform(game, action)
        assert 0 <= hero.body.health <= hero.body.profile.max_health
        assert 0 <= hero.body.mana <= hero.body.profile.max_mana
        assert 0 <= hero.potions <= hero.belt
        assert hero.growth.gold >= 0
        assert hero.body.alive != bool(hero.rest_ticks)
        for enemy in game.battle.enemies if game.battle else []:
            assert 0 < enemy.health <= enemy.profile.max_health
            assert game.battle.enemy(enemy.id) is enemy


@given(games(), scripts)
def test_a_refused_command_says_why_and_changes_nothing(game, script):
    for action in script:
        if not isinstance(action, int) and (reason := game.refusal(command_of(game, action))):
            before = snapshot(game)
            assert perform(game, action) == [Refused(reason)]
            assert snapshot(game) == before
        else:
            perform(game, action)


def stalwart():
    """A hero who barely scratches and heals any ordinary blow, so only overtime ends a battle."""
    content = shipped_content()
    numbers = {Stat.MIGHT: -999, Stat.TO_HIT: -99, Stat.CAST_CHANCE: -999, Stat.REGEN: 50}
    rules = evolve(content.hero.rules, base=content.hero.rules.base | numbers)
    return new_game(content=evolve(content, hero=evolve(content.hero, rules=rules)))


@given(games(), scripts)
@example(stalwart(), [StageBattle("damp_cellar", ("hydra",))])
def test_every_battle_ends(game, script):
    for action in script:
        perform(game, action)
    battle = game.battle
    for _ in range(3000):
        if battle is None or game.battle is not battle:
            break
        game.step()
    assert battle is None or battle.over


def test_a_seed_decides_the_whole_game():
    stories = [Story(seed=seed) for seed in (7, 7, 8)]
    for story in stories:
        story.enter_dungeon()
        story.play(500)
    first, same, other = (snapshot(story.game) for story in stories)
    assert first == same != other
