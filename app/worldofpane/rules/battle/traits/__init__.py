"""The behaviours that content can name."""
