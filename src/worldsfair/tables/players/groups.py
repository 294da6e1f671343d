"""Who may do what in a group. To anyone outside it, it looks as if there were no such group."""

import re
import secrets

from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.store.groups import StoredGroup
from worldsfair.tables.store.players import Player
from worldsfair.tables.tokens import new_invite, same_secret

GROUP_ID = re.compile(r"[0-9a-f]{24}")
MOST_MEMBERS = 200
MOST_GROUPS_EACH = 30
MOST_OPEN_TABLES = 100


class Groups:
    def __init__(self, store: Store) -> None:
        self._rows = store.groups

    async def create(self, organiser: Player, name: str) -> tuple[str, str]:
        """Its id and its invite."""
        await self._check_room(organiser)
        await self._rows.add(id := secrets.token_hex(12), name, invite := new_invite(), organiser.id)
        return id, invite

    async def invited_to(self, id: str, invite: str) -> StoredGroup:
        group = await self._find(id)
        if group is None or not same_secret(group.invite, invite):
            raise Refusal(
                "forbidden",
                Message("bad_group_invite", "That link leads to no group. It may have been replaced."),
            )
        return group

    async def join(self, id: str, player: Player, invite: str) -> StoredGroup:
        group = await self.invited_to(id, invite)
        if player.id not in group.members:
            if len(group.members) >= MOST_MEMBERS:
                raise Refusal(
                    "too_many",
                    Message("group_full", "A group has {most} members at most.", most=MOST_MEMBERS),
                )
            await self._check_room(player)
            try:
                await self._rows.join(id, player.id)
            except Conflict:
                raise _no_such_group() from None
        return group

    async def has_member(self, id: str | None, player: Player) -> bool:
        return id is not None and id in await self._rows.of(player.id)

    async def as_member(self, id: str, player: Player) -> StoredGroup:
        group = await self._find(id)
        if group is None or player.id not in group.members:
            raise _no_such_group()
        return group

    async def as_organiser(self, id: str, player: Player) -> StoredGroup:
        group = await self.as_member(id, player)
        if next(iter(group.members)) != player.id:
            raise Refusal("forbidden", Message("organiser_only", "Only the group's organiser can do that."))
        return group

    async def check_new_table(self, id: str, player: Player) -> None:
        await self.as_member(id, player)
        if await self._rows.count_tables(id) >= MOST_OPEN_TABLES:
            raise Refusal(
                "too_many",
                Message(
                    "too_many_group_tables", "A group has {most} open tables at most.", most=MOST_OPEN_TABLES
                ),
            )

    async def remove(self, id: str, by: Player, member: str) -> None:
        """Anyone may leave, and the organiser may remove anyone."""
        group = await (self.as_member if member == by.id else self.as_organiser)(id, by)
        if member in group.members:
            await self._rows.remove(id, member)

    async def _find(self, id: str) -> StoredGroup | None:
        return await self._rows.get(id) if GROUP_ID.fullmatch(id) else None

    async def _check_room(self, player: Player) -> None:
        if len(await self._rows.of(player.id)) >= MOST_GROUPS_EACH:
            raise Refusal(
                "too_many",
                Message(
                    "too_many_groups", "A player can be in {most} groups at most.", most=MOST_GROUPS_EACH
                ),
            )


def _no_such_group() -> Refusal:
    return Refusal("not_found", Message("no_such_group", "You are in no such group."))
