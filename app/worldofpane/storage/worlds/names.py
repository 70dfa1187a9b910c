"""The words of the format. The first name of each is the standard one."""

from worldofpane.rules.road.goals import GoalKind
from worldofpane.rules.road.tiles import Direction
from worldofpane.rules.values import BuildingId, ItemId
from worldofpane.storage.worlds.vocabulary import Vocabulary

_TYPE = "type kind class name id"

WORLD_KEYS = Vocabulary(
    {
        "name": "name title",
        "width": "width w columns cols",
        "height": "height h rows",
        "path": "path road route",
        "entities": "entities entity buildings",
        "rare_items": "rareitems",
        "goal-condition": "goalcondition objective wincondition victorycondition",
    },
    padding="world map grid board game level list building initial starting available",
)
PATH_KEYS = Vocabulary(
    {"x": "x", "y": "y", "path": "path steps moves directions route", "type": _TYPE},
    padding="start starting position pos list",
)
ENTITY_KEYS = Vocabulary(
    {"x": "x column", "y": "y row", "type": f"{_TYPE} building entity"},
    padding="position pos coord entity building name",
)
GOAL_KEYS = Vocabulary(
    {
        "goal": "goal goalcondition condition type kind operator",
        "quantity": "quantity qty amount value target count number",
        "subgoals": "subgoals goals children conditions",
    },
    padding="goal list",
)
NAME_KEYS = Vocabulary(
    {"name": f"{_TYPE} item value direction"}, padding="rare item entity building name"
)

BUILDINGS = Vocabulary(
    {
        BuildingId("hero_castle"): "herocastle heroscastle heroescastle castle",
        BuildingId("zombie_pit"): "zombiepit zombiespit pit",
        BuildingId("vampire_castle"): "vampirecastle vampirescastle vampcastle",
        BuildingId("tower"): "tower",
        BuildingId("campfire"): "campfire fire",
        BuildingId("village"): "village",
        BuildingId("barracks"): "barracks",
        BuildingId("trap"): "trap",
        BuildingId("tax_office"): "taxoffice",
        BuildingId("crypto_mine"): "cryptomine mine",
        BuildingId("rocket"): "rocketship",
    },
    padding="the basic building card entity strategy tile type",
    never="hero heros heroes",
)
RARE_ITEMS = Vocabulary(
    {
        ItemId("the_one_ring"): "theonering onering 1ring ring",
        ItemId("anduril_flame_of_the_west"): (
            "andurilflameofthewest andurilflameofwest flameofthewest flameofwest"
        ),
        ItemId("tree_stump"): "treestump stump",
    },
    padding="the rare item card entity strategy sword weapon shield",
    never="the",
)
GOALS = Vocabulary(
    {
        GoalKind.EXPERIENCE: "experience xp",
        GoalKind.GOLD: "gold money",
        GoalKind.CYCLES: "cycles laps loops rounds",
        GoalKind.BOSSES: "bosses",
        GoalKind.AND: "and",
        GoalKind.OR: "or",
    },
    padding="goal condition type leaf node composite points count num kill killed defeat defeated "
    "all both completed",
)
DIRECTIONS = Vocabulary(
    {
        Direction.UP: "up u north n",
        Direction.DOWN: "down d south s",
        Direction.LEFT: "left l west w",
        Direction.RIGHT: "right r east e",
    },
    padding="move go direction",
)
