"""What outlasts a table: players, their groups, their results, and telling them of their turn."""
