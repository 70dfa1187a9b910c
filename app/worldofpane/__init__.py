"""World of Pane: a dungeon RPG in which every monster is a real window."""

from worldofpane.version import __version__

__all__ = ["__version__", "main"]


def main(argv: list[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    import io
    import sys

    from worldofpane.cli import run

    # On Windows, a program that opens no console is given no streams to write to.
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    return run(argv)
