"""The real disclaimer's part in the last battle, and the show that follows it."""
