from fastapi import Request, Response

from worldsfair.core.messages import Message
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router
from worldsfair.server.http.dependencies import TheCaller, TheServices, at_this_machine, bearer
from worldsfair.server.http.links import link, widest_address
from worldsfair.tables.errors import Refusal

router = api_router("/api")


@router.get("/tables/{table}/invitation")
async def invitation(request: Request, caller: TheCaller, services: TheServices) -> schemas.Invitation:
    listener, table = services.listener, caller.room.table
    own, token = table.seats[caller.seated()], bearer(request) or ""
    if caller.proof.of == own.player:
        token = await services.registry.accounts.spare_token(token, own)
    base, reach = widest_address(request, listener)
    address = f"{base}/t/{table.id}"
    newest = table.seating.newest_invite
    invites = {
        seat: table.seats[seat].invite or table.seating.invite for seat in table.seating.of_kind("open")
    }
    links = {invite: await link(f"{address}#invite={invite}") for invite in {newest, *invites.values()}}
    group = None if table.kind.cooperative or table.marked else table.setup.get("group")
    ranked = bool(group and own.player and group in await services.registry.store.groups.of(own.player))
    return schemas.Invitation(
        invite=newest,
        to_sit=links[newest],
        open_seats=[
            schemas.SeatInvite(seat=seat, invite=invite, to_sit=links[invite])
            for seat, invite in invites.items()
        ],
        to_watch=await link(f"{address}#watch"),
        own_seat=await link(f"{address}#seat={token}"),
        television=f"{base}/tv",
        reach=reach,
        can_let_in=listener.is_private and at_this_machine(request),
        ranked=ranked,
    )


@router.post("/let-friends-in", status_code=204)
async def let_friends_in(request: Request, services: TheServices) -> Response:
    if not at_this_machine(request):
        raise Refusal(
            "forbidden",
            Message(
                "let_in_forbidden", "Only the person at the computer that runs the game can let friends in."
            ),
        )
    await services.listener.let_friends_in()
    return Response(status_code=204)
