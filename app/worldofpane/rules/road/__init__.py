"""The Ring Road. Importing this package makes its traits known to content."""

from worldofpane.rules.road import traits

__all__ = ["traits"]
