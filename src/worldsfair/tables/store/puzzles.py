"""How each player's puzzles ended."""

from sqlalchemy import Connection, literal, select

from worldsfair.tables.players.streaks import PuzzleResult
from worldsfair.tables.store import schema
from worldsfair.tables.store.sql import Database, upsert

_results, _players = schema.puzzle_results.c, schema.players.c


class PuzzleRows:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, player: str, result: PuzzleResult) -> None:
        """The first result of a day stands. A player who has just been forgotten gets none."""
        values = [literal(value) for value in (result["game"], result["day"], result["outcome"])]
        row = select(_players.id, *values).where(_players.id == player)

        def insert(connection: Connection) -> None:
            statement = upsert(connection, schema.puzzle_results).from_select(list(_results), row)
            connection.execute(statement.on_conflict_do_nothing())

        await self._db.change(insert)

    async def of(self, player: str) -> list[PuzzleResult]:
        """Oldest first."""
        query = select(_results.game, _results.day, _results.outcome).where(_results.player_id == player)
        rows = await self._db.read(query.order_by(_results.day, _results.game))
        return [{"game": game, "day": day, "outcome": outcome} for game, day, outcome in rows]
