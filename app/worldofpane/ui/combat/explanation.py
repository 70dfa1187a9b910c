"""A piece's tooltip, from the same sums that the rules use."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Fighter, Side
from worldofpane.rules.battle.strikes import damage_range, hit_chance
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.readout import monster_of, seen_as
from worldofpane.ui.words.field import drag_tip, status_line
from worldofpane.ui.words.intents import span
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.traits import described


def explanation(battle: Battle, piece: Fighter) -> list[str]:
    shown = seen_as(battle, piece) if piece.side is Side.ENEMY else piece
    lines = [
        *(() if piece.is_hero else _nature(battle, shown)),
        *(status_line(*each) for each in battle.statuses_to_come(shown).items()),
        drag_tip(battle, piece),
    ]
    return [line for line in lines if line]


def _nature(battle: Battle, piece: Fighter) -> list[str]:
    monster = monster_of(battle.book, piece)
    if piece.side is Side.NOBODY:
        return [monster.lore]
    odds = _as_an_enemy(battle, piece) if piece.side is Side.ENEMY else []
    return [monster.lore, *odds, *described(piece.profile.traits, battle.book)]


def _as_an_enemy(battle: Battle, enemy: Fighter) -> list[str]:
    hero, profile = battle.hero, enemy.profile
    return [
        f"Health {number(enemy.health)} of {number(profile.max_health)}.",
        _cracking(battle, enemy),
        f"You: {_odds(battle, hero, enemy)}",
        f"It: {_odds(battle, enemy, hero)}" if profile.is_armed else "",
        f"Defense takes {profile.defense} off each hit." if profile.defense else "",
    ]


def _cracking(battle: Battle, enemy: Fighter) -> str:
    if battle.is_cracked(enemy):
        key = Action.FINISH.label
        return f"Cracked: close its window, or press {key}, for a finishing blow and bonus gold."
    limit = battle.cracks_at(enemy)
    return f"It cracks at {number(limit)}." if limit else "Too frail to crack."


def _odds(battle: Battle, attacker: Fighter, victim: Fighter) -> str:
    damage = damage_range(battle, attacker, victim)
    chance = hit_chance(battle, attacker, victim)
    return f"{chance}% to hit, for {span(damage)} (critical {damage.critical})."
