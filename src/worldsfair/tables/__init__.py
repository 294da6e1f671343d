"""Tables: seats, commands, versions and bots, kept as a log of events. It names no game."""
