"""Measures the Paris bots. docs/paris-bots.md gives the method and the figures."""
