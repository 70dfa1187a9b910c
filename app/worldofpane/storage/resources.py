"""Where the shipped content, worlds and assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "resources"

# An editable install has no copy inside the package, so it uses the checkout's.
RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent.parent / "resources"
