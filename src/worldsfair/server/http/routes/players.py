"""A player: their key, their games, their data and their devices."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query, Request, Response

from worldsfair.server.errors import json_response
from worldsfair.server.http import cookie, links, player_schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import Address, ThePlayer, TheServices, bearer
from worldsfair.server.http.schemas import Link
from worldsfair.tables import commit
from worldsfair.tables.commands import seats
from worldsfair.tables.errors import Refusal
from worldsfair.tables.players import listing
from worldsfair.tables.players.shapes import Me
from worldsfair.tables.players.summary import can_sit
from worldsfair.tables.tokens import hashed

router = api_router("/api")

Page = Annotated[int, Query(ge=0, le=100_000)]


@router.post("/players", status_code=201)
async def create_player(
    body: player_schemas.NewPlayer,
    request: Request,
    response: Response,
    services: TheServices,
    address: Address,
) -> player_schemas.Key:
    services.limits.players.spend(address)
    key = await services.registry.accounts.create(body.name, body.id)
    await cookie.write(response, request, services.registry.store, key)
    return player_schemas.Key(key=key)


@router.get("/me", response_model=Me)
async def me(request: Request, services: TheServices, page: Page = 0, open: bool = False) -> Response:
    """With `open`, only the tables that are not over."""
    registry = services.registry
    player = await registry.accounts.player(bearer(request) or await cookie.read(request, registry.store))
    services.limits.pages.spend(player.id)
    return json_response(await listing.home(registry.store, player, registry.rooms.serving_since, page, open))


@router.post("/me/session")
async def sign_in(request: Request, response: Response, services: TheServices) -> player_schemas.Session:
    """Gives a page the key in its cookie, or puts the bearer token there. With neither, all is null."""
    store = services.registry.store
    key = bearer(request) or await cookie.read(request, store)
    try:
        player = await services.registry.accounts.player(key)
    except Refusal as refusal:
        if bearer(request) or refusal.code != "bad_token":
            raise
        return player_schemas.Session(key=None, name=None)
    await cookie.write(response, request, store, key)
    return player_schemas.Session(key=key, name=player.name)


@router.delete("/me/session", status_code=204)
async def sign_out(request: Request, response: Response, services: TheServices) -> None:
    await cookie.write(response, request, services.registry.store, None)


@router.post("/me/tables/{table}")
async def at_table(
    table: str, body: player_schemas.HeldTokens, player: ThePlayer, request: Request, services: TheServices
) -> player_schemas.AtTable:
    """What a table is to the player. A page plays with the token, and so never stores the key."""
    registry = services.registry
    try:
        now = (await registry.room(table)).table
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return player_schemas.AtTable(token=None, invite=None, group=None)
    token = await registry.accounts.token_at(now, player, bearer(request) or "", body.tokens)
    groups, id = await registry.store.groups.of(player.id), now.setup.get("group", "")
    return player_schemas.AtTable(
        token=token,
        invite=now.seating.invite if id in groups and can_sit(now) else None,
        group={"group": id, "name": groups[id]} if id in groups else None,
    )


@router.post("/me/name", status_code=204)
async def rename(body: player_schemas.Named, player: ThePlayer, services: TheServices) -> None:
    await services.registry.store.players.update(player.id, name=body.name)


@router.post("/me/key")
async def replace_key(
    player: ThePlayer, request: Request, response: Response, services: TheServices
) -> player_schemas.Key:
    key = await services.registry.accounts.replace_key(player)
    await services.registry.rooms.drop_revoked()
    await cookie.write(response, request, services.registry.store, key)
    return player_schemas.Key(key=key)


@router.get("/me/link")
async def link_to_player(player: ThePlayer, request: Request, services: TheServices) -> Link:
    """It holds the key, and brings all of the player's games to another device."""
    services.limits.pages.spend(player.id, cost=5)
    return await links.link(
        f"{links.widest_address(request, services.listener)[0]}/#player={bearer(request)}"
    )


@router.get("/me/data", response_model=player_schemas.PlayerData)
async def data(player: ThePlayer, services: TheServices) -> Response:
    services.limits.downloads.spend(player.id)
    registry = services.registry
    devices = await registry.store.push.of(player.id)
    everything: player_schemas.PlayerData = {
        **await listing.home(registry.store, player, registry.rooms.serving_since, None, False),
        "devices": [device["endpoint"] for device in devices],
        "puzzles": await registry.store.puzzles.of(player.id),
    }
    return json_response(
        everything, headers={"Content-Disposition": 'attachment; filename="worldsfair.json"'}
    )


@router.delete("/me", status_code=204)
async def forget(player: ThePlayer, request: Request, response: Response, services: TheServices) -> None:
    """The player first leaves every game that is not over, so that none waits for them."""
    registry = services.registry
    for _, table in await registry.store.players.tables(player.id, 0, None, open_only=True):
        try:
            await commit.run(await registry.room(table.table), lambda now: seats.withdraw(now, player.id))
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
    await registry.store.players.forget(player.id)
    with suppress(Refusal):
        await registry.rooms.drop_revoked()
        await cookie.write(response, request, registry.store, None)


@router.get("/push")
async def push(services: TheServices) -> player_schemas.Push:
    return player_schemas.Push(key=await services.registry.pusher.public_key())


@router.post("/me/devices", status_code=204)
async def subscribe(body: player_schemas.Device, player: ThePlayer, services: TheServices) -> None:
    await services.registry.pusher.subscribe(
        player.id,
        {
            "endpoint": body.endpoint,
            "p256dh": body.keys.p256dh,
            "auth": body.keys.auth,
            "language": body.language,
        },
    )


@router.post("/me/devices/remove", status_code=204)
async def unsubscribe(body: player_schemas.Endpoint, player: ThePlayer, services: TheServices) -> None:
    await services.registry.store.push.unsubscribe(hashed(body.endpoint), player.id)
