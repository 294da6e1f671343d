"""Alembic's scripts. `open_database` runs them."""
