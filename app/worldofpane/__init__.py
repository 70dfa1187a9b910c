"""World of Pane: a dungeon RPG in which every monster is a real window."""

__all__ = ["__version__", "main"]
__version__ = "1.0.0"


def main(argv: list[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    from worldofpane.cli import run

    return run(argv)
