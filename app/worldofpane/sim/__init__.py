"""Bots, the forecast and reports: the real rules, played without Qt."""
