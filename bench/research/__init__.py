"""Measures the tools for research. docs/research.md and docs/arena.md hold the figures."""
