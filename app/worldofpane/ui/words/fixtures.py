"""What a fixture is for, as the shop puts it."""

from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.traits.pieces import Snaps, Strengthens


def sales_pitch(fixture: Monster) -> str:
    """Shorter than its traits' own sentences, since three stand side by side."""
    parts = [f"Shoots up to {fixture.range} cells away."] if fixture.range else []
    for trait in fixture.traits:
        if isinstance(trait, Snaps):
            parts.append("Hurts and stuns, once a battle.")
        elif isinstance(trait, Strengthens):
            parts.append(f"Beside it you deal +{trait.percent - 100}% damage.")
    return " ".join(parts)
