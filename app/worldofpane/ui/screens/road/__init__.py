"""The Ring Road: its gate, the run, the shop and the closing screen."""
