"""A player is a name and a secret key."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.quotas import Quota
from worldsfair.tables.seating import Seat
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.store.players import Player
from worldsfair.tables.table import Table
from worldsfair.tables.tokens import derived_token, hashed, new_token

SEEN_TO_WITHIN_SECONDS = 86_400


class Proof(NamedTuple):
    """What a caller's token comes to at a table."""

    of: str | None
    """The hash of a seat's token, or a player's id. None for a spectator."""
    revocable: str | None = None
    """The hash of the key or spare token that was shown, which the table itself knows nothing of."""


class Accounts:
    def __init__(self, store: Store, most: int | None) -> None:
        self._store = store
        self._rows, self._quota = store.players, Quota(most, partial(store.count, "players"))

    async def create(self, name: str, id: str | None = None) -> str:
        """Gives the key. `id` is the client's secret, by which asking again gives the same one."""
        key = derived_token(await self._store.server_key("players", new_token), id) if id else new_token()
        if id and await self._rows.by_key(hashed(key)):
            return key
        if await self._quota.is_full():
            raise Refusal(
                "too_many", Message("too_many_players", "This server has no room for more players.")
            )
        with suppress(Conflict):
            await self._rows.add(secrets.token_hex(12), hashed(key), name)
            self._quota.add(1)
        return key

    async def player(self, key: str | None) -> Player:
        player = await self._rows.by_key(hashed(key)) if key else None
        if player is None:
            raise Refusal(
                "bad_token", Message("bad_key", "This needs a player's key. It may have been replaced.")
            )
        if player.seen < time.time() - SEEN_TO_WITHIN_SECONDS:
            await self._rows.update(player.id, seen=time.time())
        return player

    async def replace_key(self, player: Player) -> str:
        """The links that the old one made, and the devices that it signed up for notices, go with it."""
        await self._rows.update(player.id, key_hash=hashed(key := new_token()))
        return key

    async def proof(self, table: Table, token: str | None) -> Proof:
        if token is None:
            return Proof(None)
        own = hashed(token)
        if table.seating.holder(own) is not None or not any(seat.player for seat in table.seats):
            return Proof(own)
        return Proof((await self._rows.meanings([own])).get(own, own), revocable=own)

    async def token_at(self, table: Table, player: Player, key: str, held: Sequence[str]) -> str | None:
        """A token of the player's seat, if they have one: the first of `held` that opens it, or a spare."""
        if (number := table.seating.holder(player.id)) is None:
            return None
        seat, spares = table.seats[number], await self._rows.meanings([hashed(token) for token in held])
        opening = (token for token in held if spares.get(hashed(token), hashed(token)) == seat.token_hash)
        return next(opening, None) or await self.spare_token(key, seat)

    async def spare_token(self, key: str, seat: Seat) -> str:
        """For a link to the player's seat, which must never hold the key. It dies with the seat's own."""
        assert seat.player and seat.token_hash
        token = derived_token(key, seat.token_hash)
        if not await self._rows.meanings([hashed(token)]):
            await self._rows.add_spare(seat.player, hashed(token), seat.token_hash)
        return token
