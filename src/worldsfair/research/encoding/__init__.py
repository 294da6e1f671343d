"""Moves and views as numbers, for programs that learn. docs/research.md lists every field."""
