"""The Ring Road: a loop that the hero walks while the player builds around it."""
