"""Stats, levels, gear and passives."""
