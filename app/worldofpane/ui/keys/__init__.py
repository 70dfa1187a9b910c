"""The player's own keys: kept, changed, and read from any keyboard."""
