"""The HTTP API: its routes, their shapes, and what every request passes through."""
