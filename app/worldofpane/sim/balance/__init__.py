"""The balance report: `python -m worldofpane.sim.balance`."""
