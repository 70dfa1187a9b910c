"""The feats that content can name by their `kind`."""
