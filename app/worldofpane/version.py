"""Apart from the package's root, so that any layer can read it without importing the top one."""

__version__ = "1.0.0"
