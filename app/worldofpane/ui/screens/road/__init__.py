"""The Ring Road: setting up, the run, the shop and the closing screen."""
