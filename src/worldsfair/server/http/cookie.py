"""The cookie that leads a browser back to its player, once the page's own storage has been erased.

Cookies know no ports. So its name is this database's own, it is sent to one narrow path alone, and it opens
nothing but a look at the player and, to a page of this origin, their key.
"""

import secrets

from fastapi import Request, Response

from worldsfair.tables.store import Store

PATH = "/api/me"
# No browser keeps one for longer. Each visit renews it.
SECONDS = 400 * 86_400


async def read(request: Request, store: Store) -> str | None:
    return request.cookies.get(await _name(store))


async def write(response: Response, request: Request, store: Store, key: str | None) -> None:
    """None removes it."""
    is_https = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        await _name(store),
        key or "",
        max_age=SECONDS if key else 0,
        path=PATH,
        secure=is_https,
        httponly=True,
        samesite="strict",
    )


async def _name(store: Store) -> str:
    return await store.server_key("cookie", lambda: f"worldsfair_{secrets.token_hex(4)}")
