"""The colours of the glass under what has been built, so that neighbours grow into one place."""

_STONE = ("#8d86a8", "#7d769b", "#9c96b5")
_WOOD = ("#1f6a4c", "#1a5c46", "#277553")
_WATER = ("#3f8fc8", "#52a2d6", "#357cb8")
_CORN = ("#d9a83c", "#e6bb55", "#c9962f")
_BLOOM = ("#8fcf62", "#a3d96f", "#7cc25c")
_HEATH = ("#6f62b0", "#7d70bd", "#5f549e")
# Darker than the road, so that it is not taken for a stretch of it.
_SAND = ("#9c8350", "#a88f5a", "#8f7747")
_EMBERS = ("#a8552f", "#bd6a35", "#93482b")
# Under anything that breeds beside the road, and under whatever has no ground of its own.
BLIGHT = ("#5c3f55", "#6a4658", "#503a52")
YARD = ("#8a9a5c", "#97a366", "#7d9056")

GROUNDS = {
    "meadow": _BLOOM,
    "orchard": _BLOOM,
    "beehive": _BLOOM,
    "rock": _STONE,
    "mountain": _STONE,
    "grove": _WOOD,
    "forest": _WOOD,
    "pond": _WATER,
    "lake": _WATER,
    "wheat_field": _CORN,
    "windmill": _CORN,
    "standing_stone": _HEATH,
    "henge": _HEATH,
    "sandpit": _SAND,
    "forge": _EMBERS,
    "campfire": _EMBERS,
}
