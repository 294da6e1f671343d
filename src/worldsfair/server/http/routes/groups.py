"""A family or a club. Every route needs a player's key, but the one that names a group to the invited."""

from fastapi import Request, Response

from worldsfair.core.messages import Message
from worldsfair.server.errors import json_response
from worldsfair.server.http import links, player_schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, ThePlayer, TheServices
from worldsfair.server.http.routes.players import Page
from worldsfair.server.http.schemas import Link
from worldsfair.tables.errors import Refusal, no_such_table
from worldsfair.tables.players import listing
from worldsfair.tables.players.shapes import Group, GroupName
from worldsfair.tables.table import Table
from worldsfair.tables.tokens import new_invite

router = api_router("/api/groups")


@router.post("", status_code=201)
async def create_group(
    body: player_schemas.Named, player: ThePlayer, services: TheServices, address: Address
) -> player_schemas.InvitedGroup:
    services.limits.players.spend(address)
    id, invite = await services.registry.groups.create(player, body.name)
    return player_schemas.InvitedGroup(group=id, invite=invite)


@router.get("/{group}", response_model=Group)
async def group_page(group: str, player: ThePlayer, services: TheServices, page: Page = 0) -> Response:
    registry = services.registry
    stored = await registry.groups.as_member(group, player)
    return json_response(
        await listing.group_page(registry.store, stored, player, registry.rooms.serving_since, page)
    )


@router.post("/{group}/preview")
async def preview(group: str, body: player_schemas.GroupInvite, services: TheServices) -> GroupName:
    """What an invite leads to, for a page to ask before it joins."""
    return {"group": group, "name": (await services.registry.groups.invited_to(group, body.invite)).name}


@router.post("/{group}/members", status_code=201)
async def join(
    group: str, body: player_schemas.GroupInvite, player: ThePlayer, services: TheServices
) -> GroupName:
    return {"group": group, "name": (await services.registry.groups.join(group, player, body.invite)).name}


@router.delete("/{group}/members/{member}", status_code=204)
async def remove_member(group: str, member: str, player: ThePlayer, services: TheServices) -> None:
    await services.registry.groups.remove(group, player, member)


@router.get("/{group}/link")
async def link_to_group(group: str, player: ThePlayer, request: Request, services: TheServices) -> Link:
    invite = (await services.registry.groups.as_member(group, player)).invite
    services.limits.pages.spend(player.id, cost=5)
    return await links.link(
        f"{links.widest_address(request, services.listener)[0]}/g/{group}#invite={invite}"
    )


@router.post("/{group}/invite")
async def replace_invite(group: str, player: ThePlayer, services: TheServices) -> player_schemas.InvitedGroup:
    await services.registry.groups.as_organiser(group, player)
    await services.registry.store.groups.update(group, invite=(invite := new_invite()))
    return player_schemas.InvitedGroup(group=group, invite=invite)


@router.post("/{group}/name", status_code=204)
async def rename_group(
    group: str, body: player_schemas.Named, player: ThePlayer, services: TheServices
) -> None:
    await services.registry.groups.as_organiser(group, player)
    await services.registry.store.groups.update(group, name=body.name)


@router.delete("/{group}", status_code=204)
async def delete_group(group: str, player: ThePlayer, services: TheServices) -> None:
    await services.registry.groups.as_organiser(group, player)
    await services.registry.store.groups.remove(group, None)


@router.delete("/{group}/tables/{table}", status_code=204)
async def close_table(group: str, table: str, player: ThePlayer, services: TheServices) -> None:
    """The organiser's, for a table of the group whose game has not begun."""

    def check(now: Table) -> None:
        if now.setup.get("group") != group:
            raise no_such_table()
        if now.game:
            raise Refusal(
                "illegal", Message("already_begun", "Its game has begun, so only its host can delete it.")
            )

    await services.registry.groups.as_organiser(group, player)
    await services.registry.delete(await services.registry.room(table), check)
