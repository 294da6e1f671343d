"""What may be done at a table. A command checks, changes nothing, and gives the events to store."""
