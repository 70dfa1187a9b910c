"""The Ring Road."""
