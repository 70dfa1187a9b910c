"""A newcomer's whole evening in miniature, by clicking the real buttons."""

from worldofpane.rules.journal import Tally
from worldofpane.storage.saves import state_hash


def at_home(player):
    return not player.game.is_under_way


def spend_levels(player):
    hero = player.game.hero
    if hero.stat_points:
        player.click("Level up")
        while hero.growth.offer:
            player.click(player.game.content.hero.passives[hero.growth.offer[0]].name)
        while hero.stat_points:
            player.click("+1 Muscle")


def visit_town(player):
    player.click("Town")
    while player.button("Buy a potion").isEnabled():
        player.click("Buy a potion")
    if player.button("Use the bench").isEnabled():
        player.click("Use the bench")
        player.wait_until(lambda: not player.game.state.campaign.on_bench)
    player.click("Back to the map")


def fight_until_beaten_or_home(player):
    game = player.game
    while game.is_under_way and not game.state.campaign.bosses_beaten:
        player.wait(seconds=1)
        if game.is_under_way and game.hero.body.is_below(40):
            if player.button("Drink potion").isEnabled():
                player.click("Drink potion")
            elif not game.hero.potions and not game.state.campaign.expedition.withdrawing:
                player.click("Withdraw")


def test_a_newcomer_fights_falls_rests_shops_beats_a_boss_quits_and_resumes(launch):
    player = launch()
    player.make_hero("Mirabel")
    game = player.game

    player.click("Enter dungeon")
    player.wait_until(lambda: game.battle)
    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)
    assert player.combat.enemy_windows <= len(game.battle.enemies)
    player.wait_until(lambda: game.state.journal[Tally.BATTLES] == 2 and game.battle)
    player.click("Withdraw")
    assert game.battle
    player.wait_until(lambda: at_home(player))
    assert game.hero.growth.gold > 0

    player.click("Hall of Mirrors")
    player.click("Enter dungeon")
    player.wait_until(lambda: at_home(player))
    assert "You fell in The Hall of Mirrors" in player.words()
    assert not player.button("Damp Cellar").isEnabled()
    player.wait_until(lambda: game.hero.is_battle_ready)
    assert not game.hero.body.missing_health

    for _ in range(15):
        spend_levels(player)
        visit_town(player)
        player.click("Damp Cellar")
        player.click("Enter dungeon")
        fight_until_beaten_or_home(player)
        if game.state.campaign.bosses_beaten:
            break
        player.wait_until(lambda: game.hero.is_battle_ready)
    assert game.state.campaign.bosses_beaten == ["damp_cellar"]
    assert game.state.journal[Tally.POTIONS] > 0

    player.wait_until(lambda: not game.battle)
    if at_home(player):
        player.click("Enter dungeon")
    player.wait_until(lambda: game.battle and game.battle.state.round > 1)
    moment = state_hash(game.state)
    player.click("Save and quit", within=player.disclaimer)
    assert player.has_quit

    again = launch()
    again.click("Continue")
    assert not again.button("Town").isEnabled()
    assert not again.combat.desktop.views
    again.click("Resume")
    assert again.session.clock.paused
    assert state_hash(again.game.state) == moment
    assert again.button("Offensive magic")
