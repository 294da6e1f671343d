"""A bot's moves in the Pairing and the Investigation."""
