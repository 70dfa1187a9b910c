"""A bot for the Ring Road."""
