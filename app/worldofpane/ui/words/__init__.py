"""The rules' facts, put into words for the player."""
