"""Bots against each other, on every core or on a cluster. docs/arena.md describes it."""
