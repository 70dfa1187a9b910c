"""Bot runs whose figures are on record, so that no change to the rules goes unnoticed.

When the rules change on purpose, `python3 packaging/run.py goldens` records them afresh.
"""

import json
from pathlib import Path

from attrs import astuple

from worldofpane.rules.road.routes import Shipped
from worldofpane.sim.playthrough import BOTS, play_campaign, play_road
from worldofpane.storage.content import shipped_content

RECORD = Path(__file__).with_suffix(".json")
WORLDS = {
    "normal": "boom_and_bust",
    "berserker": "toll_lane",
    "survival": "garden_path",
    "confusion": "hairpin_moor",
}
RUNS = [
    *(f"campaign {bot} {seed}" for bot in BOTS for seed in (1, 2, 3)),
    *(f"{mode} {bot} {seed}" for mode in WORLDS for bot in BOTS for seed in (1, 2)),
]
CHECKPOINT_MINUTES = (3, 15, 120)


def checkpoints(run):
    mode, bot, seed = run.split()
    return [figures(play(mode, bot, int(seed), minutes).game) for minutes in CHECKPOINT_MINUTES]


def play(mode, bot, seed, minutes):
    if mode == "campaign":
        return play_campaign(shipped_content(), bot, seed, minutes)
    return play_road(shipped_content(), Shipped(WORLDS[mode]), mode, bot, seed, minutes)


def figures(game):
    dice = " ".join(f"{each.state % 2**32:x}" for each in astuple(game.state.dice, recurse=False))
    journal, growth = game.state.journal, game.character.growth
    return (
        f"tick {game.state.tick}, battles {journal['battles']}, kills {journal['kills']}, "
        f"gold {growth.gold}, level {growth.level}, dice {dice}"
    )


if __name__ == "__main__":
    RECORD.write_text(json.dumps({run: checkpoints(run) for run in RUNS}, indent=1) + "\n")
