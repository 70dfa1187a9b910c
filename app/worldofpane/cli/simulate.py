"""`worldofpane simulate`: a bot plays a new hero."""

from argparse import Namespace

from worldofpane.rules.road.book import RoadMode
from worldofpane.sim.playthrough import Playthrough, play_campaign
from worldofpane.sim.road.playthrough import play_road
from worldofpane.storage.content import shipped_content
from worldofpane.storage.folders import default_data_dir
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import state_hash
from worldofpane.storage.worlds import read_world

DEFAULT_SEED = 1


def simulate(arguments: Namespace) -> dict[str, object]:
    content = shipped_content()
    seed = DEFAULT_SEED if arguments.seed is None else arguments.seed
    run: Playthrough
    if arguments.world:
        file = read_world(arguments.world)
        mode = arguments.mode or RoadMode.NORMAL
        run = play_road(content, file.world, mode, arguments.bot, seed, arguments.minutes)
        facts = {**run.summary(), "warnings": list(file.warnings)}
    else:
        run = play_campaign(content, arguments.bot, seed, arguments.minutes)
        facts = run.summary()
    facts["state_hash"] = state_hash(run.game.state)
    if arguments.keep:
        library = HeroLibrary(arguments.data_dir or default_data_dir(), content)
        hero_id = library.new_id()
        library.save(hero_id, run.game)
        facts["save"] = str(library.path(hero_id))
    return facts
