"""The one way in which a table changes: on disk first, and only then does anyone hear of it."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from worldsfair.tables import quotas
from worldsfair.tables.commands.change import Change, Command
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.job_queue import Reply
from worldsfair.tables.players.summary import affects_summary, snapshot
from worldsfair.tables.room import Room
from worldsfair.tables.store import Conflict
from worldsfair.tables.table import Table


def submit(room: Room, command: Command, reply: Reply[Change]) -> None:
    room.queue.submit(partial(_commit, room, command), reply)


async def run(room: Room, command: Command) -> Change:
    return await room.queue.run(partial(_commit, room, command))


async def _commit(room: Room, command: Command) -> Change:
    """A move's whole way, once it has been decoded and its turn in the table's queue has come."""
    table, store = room.table, room.owner.store
    room.last_used = time.monotonic()
    # A write checks itself, by its event's number. Any other answer may rest on old news.
    fresh = not store.shared
    while True:
        if room.behind:
            await _catch_up(room)
            fresh = True
        room.check_open()
        try:
            change = command(table)
            quotas.check_length(table, change.events, room.owner.settings.max_moves)
        except Refusal:
            if fresh:
                raise
            change = Change()
        table.stamp(change.events)
        listed = affects_summary(table, change.events)
        if change.events and await _written(
            room, store.append(table.id, table.events, change.events, listed)
        ):
            _apply_and_tell(room, change, own=True)
            if listed:
                # The move stands. If this fails, the table's alarm sees to it.
                with suppress(Refusal):
                    await _summarise(room)
            return change
        if not change.events and fresh:
            return change
        room.behind = True


def _apply_and_tell(room: Room, change: Change, own: bool) -> None:
    changes = room.table.changes
    try:
        room.table.apply(change.events, change.game)
    except Refusal as damage:
        room.close(damage)
        raise
    room.wrote_last = own
    room.presence.heard_event(change.events[-1]["type"])
    room.tell_watchers()
    # Seats close up at the start, so a socket's seat may have a new number.
    if changes != room.table.changes and room.count_watchers():
        room.tell_watchers()
    room.owner.on_change(room)


async def summarise(room: Room) -> None:
    await room.queue.run(partial(_summarise, room))


async def _summarise(room: Room) -> None:
    bots_may_move = not quotas.out_of_moves(room.table, room.owner.settings.max_moves)
    await room.owner.store.summarise(snapshot(room.table, bots_may_move))


async def delete(room: Room, check: Callable[[Table], None]) -> None:
    async def job() -> None:
        while True:
            await _catch_up(room)
            room.check_open()
            check(room.table)
            if await _written(room, room.owner.store.delete(room.table.id)):
                return room.close(no_such_table())

    await room.queue.run(job)


async def refresh(room: Room) -> None:
    """Takes in what other servers have stored."""
    await room.queue.run(partial(_catch_up, room))


def refresh_soon(room: Room) -> None:
    """If it fails, the next sweep tries again."""

    async def job() -> None:
        room.refreshing = False
        await _catch_up(room)

    def done(outcome: object) -> None:
        room.refreshing &= not isinstance(outcome, Exception)

    if not room.refreshing:
        room.refreshing = True
        room.queue.submit(job, done)


async def _catch_up(room: Room) -> None:
    if room.gone:
        return
    try:
        events = await room.owner.store.events(room.table.id, since=room.table.events)
    except Refusal as refusal:
        if refusal.code == "damaged":
            room.close(refusal)
        raise
    room.behind = False
    if events is None:
        room.close(no_such_table())
    elif events:
        _apply_and_tell(room, Change(*events), own=False)


async def _written(room: Room, write: Awaitable[None]) -> bool:
    """False if another server wrote first."""
    try:
        await write
    except Conflict:
        return False
    except Exception:
        room.behind = True
        room.owner.on_failed_write(room)
        raise
    return True
