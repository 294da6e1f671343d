import asyncio

from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import complain, say
from worldsfair.core.errors import UserError


def verify(db: Database = None) -> None:
    """Replay every stored table, and name any that fail. The database stays as it is."""
    from worldsfair.tables import verify as checking
    from worldsfair.tables.store import Store, copies

    async def check(store: Store) -> list[tuple[str, str | None]]:
        return [finding async for finding in checking.verify(store)]

    with copies.for_reading(database_or_default(db)) as store:
        findings = asyncio.run(check(store))
    failures = [f"Table {id}: {problem}" for id, problem in findings if problem]
    for failure in failures:
        complain(failure)
    if failures:
        raise UserError(f"Damaged tables: {len(failures)} of {len(findings)}.")
    say(f"Tables replayed: {len(findings)}. None is damaged.")
