"""`worldsfair tables`, `decks`, `players` and `groups`, for whoever runs a server."""

from __future__ import annotations

import asyncio
import json
import math
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import closing
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from worldsfair.cli.options import Database, database_or_default
from worldsfair.cli.output import say
from worldsfair.core.checks import brief
from worldsfair.core.errors import UserError

if TYPE_CHECKING:
    from worldsfair.tables.store import Store

Result = TypeVar("Result")

tables = typer.Typer(no_args_is_help=True, help="See and delete stored tables. The server can stay on.")
decks = typer.Typer(no_args_is_help=True, help="See and delete stored decks. The server can stay on.")
players = typer.Typer(no_args_is_help=True, help="See and forget players. The server can stay on.")
groups = typer.Typer(no_args_is_help=True, help="See and delete groups. The server can stay on.")

AsJson = Annotated[bool, typer.Option("--json", help="Print a JSON array.")]
Id = Annotated[str, typer.Argument(metavar="ID", help="As `list` gives it.")]
Days = Annotated[float, typer.Option(metavar="DAYS", min=0, max=36_500, help="Unused for this long.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would go, and delete nothing.")]


@tables.command("list")
def list_tables(as_json: AsJson = False, db: Database = None) -> None:
    """Show each table's id, game, status and last change."""
    from worldsfair.tables import housekeeping

    async def show(store: Store) -> None:
        await _show(housekeeping.list_tables(store, await store.activity()), as_json, "There is no table.")

    _with_store(db, show, writes=False)


@tables.command("delete")
def delete_table(id: Id, db: Database = None) -> None:
    """Delete one table, with its moves and its chat."""
    from worldsfair.tables import housekeeping

    _with_store(db, lambda store: housekeeping.delete_table(store, id), writes=True)
    say(f"Table {id} is deleted.")


@tables.command("prune")
def prune_tables(older_than: Days, dry_run: DryRun = False, db: Database = None) -> None:
    """Delete the tables at which nothing has happened for so long, and pictures that joined no deck."""
    from worldsfair.tables import housekeeping

    before = _ago(older_than)

    async def prune(store: Store) -> None:
        idle = await housekeeping.idle_tables(store, before)
        await _show(housekeeping.list_tables(store, idle))
        count = len(idle) if dry_run else await housekeeping.prune_tables(store, idle)
        await _finish_pruning(store, f"Tables: {count}.", before, dry_run)

    _with_store(db, prune, writes=not dry_run)


@decks.command("list")
def list_decks(as_json: AsJson = False, db: Database = None) -> None:
    """Show each deck's id, status, last use, size, number of tables and name."""
    from worldsfair.tables import housekeeping

    async def show(store: Store) -> None:
        await _show(
            housekeeping.list_decks(store, await store.decks.standings()), as_json, "There is no deck."
        )

    _with_store(db, show, writes=False)


@decks.command("delete")
def delete_deck(id: Id, db: Database = None) -> None:
    """Delete one deck. Its pictures go once no table uses it."""
    from worldsfair.tables import housekeeping

    if using := _with_store(db, lambda store: housekeeping.delete_deck(store, id), writes=True):
        say(f"Deck {id} opens no new table. Its pictures go with the last of these: {', '.join(using)}.")
    else:
        say(f"Deck {id} is deleted.")


@decks.command("prune")
def prune_decks(older_than: Days, dry_run: DryRun = False, db: Database = None) -> None:
    """Delete the uploaded decks that nobody has played for so long, and pictures that joined no deck."""
    from worldsfair.tables import housekeeping

    before = _ago(older_than)

    async def prune(store: Store) -> None:
        idle = await housekeeping.idle_decks(store, before)
        await _show(housekeeping.list_decks(store, idle))
        count = len(idle) if dry_run else await housekeeping.prune_decks(store, idle, before)
        await _finish_pruning(store, f"Decks: {count}.", before, dry_run)

    _with_store(db, prune, writes=not dry_run)


@players.command("list")
def list_players(as_json: AsJson = False, db: Database = None) -> None:
    """Show each player's id, last visit, numbers of tables and groups, and name."""
    from worldsfair.tables.players import housekeeping

    _with_store(
        db,
        lambda store: _show(housekeeping.list_players(store), as_json, "There is no player."),
        writes=False,
    )


@players.command("delete")
def delete_player(id: Id, db: Database = None) -> None:
    """Forget one player. Their tables stay, and open by their seats' links."""
    if not _with_store(db, lambda store: store.players.forget(id), writes=True):
        raise UserError(f"There is no player {brief(id)}. `worldsfair players list` gives whole ids.")
    say(f"Player {id} is forgotten.")


@players.command("prune")
def prune_players(older_than: Days, dry_run: DryRun = False, db: Database = None) -> None:
    """Forget the players who have not come for so long."""
    from worldsfair.tables.players import housekeeping

    before = _ago(older_than)

    async def prune(store: Store) -> None:
        await _show(housekeeping.list_players(store, before))
        say(
            "Nothing was deleted."
            if dry_run
            else f"Players forgotten: {await housekeeping.prune(store, before)}."
        )

    _with_store(db, prune, writes=not dry_run)


@groups.command("list")
def list_groups(as_json: AsJson = False, db: Database = None) -> None:
    """Show each group's id, numbers of members and results, and name."""
    from worldsfair.tables.players import housekeeping

    _with_store(
        db, lambda store: _show(housekeeping.list_groups(store), as_json, "There is no group."), writes=False
    )


@groups.command("delete")
def delete_group(id: Id, db: Database = None) -> None:
    """Delete one group, with its standings. Its players and tables stay."""
    from worldsfair.tables.players import housekeeping

    _with_store(db, lambda store: housekeeping.delete_group(store, id), writes=True)
    say(f"Group {id} is deleted.")


def _with_store(db: str | None, work: Callable[[Store], Coroutine[Any, Any, Result]], writes: bool) -> Result:
    from worldsfair.tables.store import Store, copies

    where = database_or_default(db)
    with closing(Store(where, create=False)) if writes else copies.for_reading(where) as store:
        return asyncio.run(work(store))


async def _finish_pruning(store: Store, counted: str, before: datetime, dry_run: bool) -> None:
    from worldsfair.tables import housekeeping

    if dry_run:
        loose = len(await store.decks.loose_pictures(before))
        say(f"Nothing was deleted. These would go. {counted} Pictures in no deck: {loose}.")
    else:
        say(f"Deleted. {counted} Pictures in no deck: {await housekeeping.prune_pictures(store, before)}.")


def _ago(days: float) -> datetime:
    if math.isnan(days):
        raise typer.BadParameter("It must be a number of days.", param_hint="--older-than")
    return datetime.now(UTC) - timedelta(days=days)


async def _show(found: AsyncIterator[Mapping[str, object]], as_json: bool = False, if_none: str = "") -> None:
    rows = [row async for row in found]
    if as_json:
        say(json.dumps(rows))
    elif rows:
        lines = [[key.upper() for key in rows[0]]]
        lines += [["-" if value is None else str(value) for value in row.values()] for row in rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            say("  ".join(map(str.ljust, line, widths)).rstrip())
    elif if_none:
        say(if_none)
