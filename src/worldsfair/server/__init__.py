"""HTTP routes, live sockets, limits and settings. It names no game."""
