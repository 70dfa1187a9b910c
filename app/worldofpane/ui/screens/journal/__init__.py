"""The journal: the bestiary, statistics and achievements."""
