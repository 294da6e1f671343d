import asyncio

from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import complain, say
from worldsfair.core.errors import UserError


def verify(db: Database = None) -> None:
    """Replay every stored table, check the standings, and name what fails. The database stays as it is."""
    from worldsfair.tables import verify as checking
    from worldsfair.tables.store import Store, copies

    async def check(store: Store) -> tuple[list[tuple[str, str | None]], list[tuple[str, str]]]:
        return [one async for one in checking.verify(store)], [
            one async for one in checking.verify_groups(store)
        ]

    with copies.for_reading(database_or_default(db)) as store:
        findings, groups = asyncio.run(check(store))
    failures = [f"Table {id}: {problem}" for id, problem in findings if problem]
    for failure in (*failures, *(f"Group {id}: {problem}" for id, problem in groups)):
        complain(failure)
    if failures:
        raise UserError(f"Damaged tables: {len(failures)} of {len(findings)}.")
    if groups:
        raise UserError(f"Damaged groups: {len(groups)}.")
    say(f"Tables replayed: {len(findings)}. None is damaged.")
