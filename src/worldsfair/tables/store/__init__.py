"""Where tables, their events and their decks are kept."""

from worldsfair.tables.store.store import Store
from worldsfair.tables.store.writer import Conflict

__all__ = ["Conflict", "Store"]
