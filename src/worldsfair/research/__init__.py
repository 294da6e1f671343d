"""Tools for studying the games: matches between bots, and adapters to other libraries."""
