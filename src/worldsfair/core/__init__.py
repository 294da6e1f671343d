"""What any game is: moves, chance, views, records and bots."""
