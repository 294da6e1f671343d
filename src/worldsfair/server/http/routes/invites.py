from typing import Literal

import segno
from fastapi import APIRouter, Request, Response

from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import TheCaller, TheFair, at_this_machine
from worldsfair.server.listener import is_loopback
from worldsfair.tables.errors import Refusal

router = APIRouter(prefix="/api")


def _link(url: str) -> schemas.Link:
    return schemas.Link(url=url, qr=segno.make_qr(url, error="m").svg_data_uri(light="#fff", border=3))


@router.get("/tables/{table}/invitation")
def invitation(request: Request, caller: TheCaller, fair: TheFair) -> schemas.Invitation:
    caller.seated()
    door, table = fair.door, caller.room.table
    reach: Literal["machine", "network", "public"]
    base = str(request.base_url).rstrip("/")
    if door.public_url:
        reach, base = "public", door.public_url
    elif not is_loopback(request.url.hostname):
        # The name that worked for the caller beats our own guess, which a container would get wrong.
        reach = "network"
    elif url := door.network_url:
        reach, base = "network", url
    else:
        reach = "machine"
    address = f"{base}/t/{table.id}"
    return schemas.Invitation(
        invite=table.invite,
        to_sit=_link(f"{address}#invite={table.invite}"),
        to_watch=_link(f"{address}#watch"),
        own_seat=_link(f"{address}#seat={caller.token}"),
        reach=reach,
        can_let_in=door.shut and at_this_machine(request),
    )


@router.post("/let-friends-in", status_code=204)
async def let_friends_in(request: Request, fair: TheFair) -> Response:
    if not at_this_machine(request):
        raise Refusal("forbidden", "Only the person at the computer that runs the game can let friends in.")
    await fair.door.let_friends_in()
    return Response(status_code=204)
