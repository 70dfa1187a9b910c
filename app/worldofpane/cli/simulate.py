"""`worldofpane simulate`: a bot plays a new hero, or plays on from a save."""

from argparse import Namespace

from worldofpane.rules.content import Content
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.routes import OwnFile
from worldofpane.sim.habits import Habits
from worldofpane.sim.playthrough import Playthrough, whim_for, with_a_new_hero
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem, printable
from worldofpane.storage.folders import default_data_dir
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import SaveFormat, state_hash
from worldofpane.storage.worlds import read_world
from worldofpane.ui.words.refusals import why_not

DEFAULT_SEED = 1


def simulate(arguments: Namespace) -> dict[str, object]:
    content = shipped_content()
    run = _begin(arguments, content)
    if arguments.world:
        file = read_world(arguments.world, content.road.rules.buildings)
        if busy := run.game.modes.cannot_leave_the_road() or run.game.campaign.cannot_set_out():
            name = printable(arguments.hero.name)
            raise FileProblem(f"{name}: This hero cannot start a run. {why_not(busy, content)}")
        mode = RoadMode(arguments.mode or RoadMode.NORMAL)
        run.play_a_run(OwnFile(file.world), mode, arguments.minutes)
        facts = {**run.summary(), "warnings": list(file.warnings)}
    elif arguments.endings:
        run.play_to_ending(arguments.endings, arguments.minutes)
        facts = run.summary()
    else:
        run.play(arguments.minutes, lambda: run.has_reached_the_ending and not arguments.hero)
        facts = run.summary()
    facts["state_hash"] = state_hash(run.game.state)
    if arguments.keep:
        library = HeroLibrary(arguments.data_dir or default_data_dir(), content)
        hero_id = library.new_id()
        library.save(hero_id, run.game)
        facts["save"] = str(library.path(hero_id))
    return facts


def _begin(arguments: Namespace, content: Content) -> Playthrough:
    seed = DEFAULT_SEED if arguments.seed is None else arguments.seed
    if arguments.hero is None:
        return with_a_new_hero(content, arguments.bot, seed, Habits(calling=arguments.calling))
    game = SaveFormat(content).read(arguments.hero).game
    # In the middle of a catch-up, the bot's every command would be refused.
    game.catch_up()
    return Playthrough(game, arguments.bot, whim_for(seed))
