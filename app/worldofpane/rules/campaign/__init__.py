"""The town, the dungeons and what happens between them."""
