"""Bots and the coach, which think in worker processes."""
