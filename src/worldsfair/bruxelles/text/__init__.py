"""The board and the log as plain text, for the terminal and the environments."""
