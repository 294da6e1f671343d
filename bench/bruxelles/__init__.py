"""Trains and measures the Bruxelles bots. docs/bruxelles-bots.md gives the method and the figures."""
