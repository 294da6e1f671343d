"""Decks of pictures: the standard one, the operator's and those uploaded."""
