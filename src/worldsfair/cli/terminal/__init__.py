"""A game of Bruxelles in the terminal. docs/terminal.md describes it."""
