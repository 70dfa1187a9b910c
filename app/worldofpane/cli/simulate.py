"""`worldofpane simulate`: a bot plays a new hero."""

from argparse import Namespace

from worldofpane.sim.playthrough import play_campaign
from worldofpane.storage.content import shipped_content
from worldofpane.storage.folders import default_data_dir
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import state_hash

DEFAULT_SEED = 1


def simulate(arguments: Namespace) -> dict[str, object]:
    content = shipped_content()
    seed = DEFAULT_SEED if arguments.seed is None else arguments.seed
    run = play_campaign(content, arguments.bot, seed, arguments.minutes)
    facts = {**run.summary(), "state_hash": state_hash(run.game.state)}
    if arguments.keep:
        library = HeroLibrary(arguments.data_dir or default_data_dir(), content)
        hero_id = library.new_id()
        library.save(hero_id, run.game)
        facts["save"] = str(library.path(hero_id))
    return facts
