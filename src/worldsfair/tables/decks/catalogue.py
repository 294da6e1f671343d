"""The decks that a server knows. A stored deck is named by its content, so it never changes."""

import asyncio
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import orjson

from worldsfair.core.checks import brief
from worldsfair.core.decks import STANDARD, Card, Deck, DeckFolder, Decks
from worldsfair.core.errors import UserError
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.tables.errors import Refusal
from worldsfair.tables.events import DeckName
from worldsfair.tables.quotas import Quota
from worldsfair.tables.store import Store

DIGEST = re.compile(r"[0-9a-f]{32}")
MOST_DEVELOPING = 32


@dataclass(frozen=True)
class StoredDeck:
    id: str
    deck: Deck
    pictures: tuple[str, ...] = ()
    """The id of each card's picture. The standard deck's are files, and have none."""

    @property
    def size(self) -> int:
        return len(self.deck.cards)


class Catalogue:
    def __init__(self, store: Store, most_uploads: int | None = None) -> None:
        self._store = store
        self._pictures = Quota(most_uploads, partial(store.count, "pictures"))
        # A deck's captions weigh as much as a handful of pictures.
        self._decks = Quota(most_uploads and max(1, most_uploads // 10), partial(store.count, "decks"))
        self._developing = 0
        self._offered: dict[str, list[str]] = {}
        # A large photo takes hundreds of megabytes while it is decoded.
        self._darkroom = asyncio.Semaphore(2)

    async def offered(self, kind: GameKind) -> list[StoredDeck]:
        """The decks that everyone is shown. An uploaded one is known only to those who have its id."""
        ids = [*self._offered.get(kind.name, ()), STANDARD] if kind.decks else []
        return [await self.deck(kind, id) for id in ids]

    async def offer(self, kind: GameKind, folder: DeckFolder) -> None:
        ids = [await self._keep(picture) for picture in folder.pictures]
        captions = [card.caption for card in folder.deck.cards]
        shelved = await self._shelve(kind, folder.deck.name, list(zip(ids, captions, strict=True)))
        if shelved.id not in self._offered.setdefault(kind.name, []):
            self._offered[kind.name].append(shelved.id)

    async def deck(self, kind: GameKind, id: str | None, language: str = "en") -> StoredDeck:
        decks = decks_of(kind)
        if id is None or id == STANDARD:
            return StoredDeck(STANDARD, decks.standard(language))
        body = await self._store.deck(id) if DIGEST.fullmatch(id) else None
        if body is None or body["game"] != kind.name:
            raise Refusal(
                "not_found", Message("no_such_deck", "There is no deck {id} on this server.", id=brief(id))
            )
        deck = Deck(body["name"], tuple(Card(card["caption"]) for card in body["cards"]))
        return StoredDeck(id, deck, tuple(card["picture"] for card in body["cards"]))

    async def own_deck(self, kind: GameKind, named: DeckName | None) -> Deck | None:
        """The deck that a table's setup names, as bots are given it: None for the standard one."""
        return (await self.deck(kind, named["id"])).deck if named and named["id"] != STANDARD else None

    async def add_deck(self, kind: GameKind, name: str, cards: Sequence[tuple[str, str]]) -> StoredDeck:
        """Each card is the id of its picture, and its caption."""
        await _find_room(self._decks)
        shelved = await self._shelve(kind, name, cards)
        self._decks.add(1)
        return shelved

    async def _shelve(self, kind: GameKind, name: str, cards: Sequence[tuple[str, str]]) -> StoredDeck:
        if problem := decks_of(kind).size_problem(len(cards)):
            raise Refusal("invalid", UserError(problem).message)
        known = await self._store.known_pictures([id for id, _ in cards if DIGEST.fullmatch(id)])
        for number, (picture, _) in enumerate(cards, 1):
            if picture not in known:
                raise Refusal(
                    "invalid",
                    Message(
                        "picture_not_uploaded",
                        "The picture of card {number} has not been uploaded.",
                        number=number,
                    ),
                )
        rows = [{"picture": picture, "caption": caption} for picture, caption in cards]
        body = {"game": kind.name, "name": name, "cards": rows}
        id = _digest(orjson.dumps(body))
        await self._store.add_deck(id, body)
        return await self.deck(kind, id)

    async def add_picture(self, kind: GameKind, data: bytes) -> str:
        await _find_room(self._pictures)
        if self._developing >= MOST_DEVELOPING:
            raise Refusal(
                "too_many",
                Message(
                    "busy_with_pictures", "The server is busy with other pictures. Try again in a moment."
                ),
            )
        self._developing += 1
        try:
            async with self._darkroom:
                id = await self._keep(await asyncio.to_thread(decks_of(kind).make_card, data))
        except UserError as error:
            raise Refusal("invalid", error.message) from None
        finally:
            self._developing -= 1
        self._pictures.add(1)
        return id

    async def picture(self, id: str) -> bytes:
        data = await self._store.picture(id) if DIGEST.fullmatch(id) else None
        if data is None:
            raise Refusal("not_found", Message("no_such_picture", "There is no such picture on this server."))
        return data

    async def _keep(self, picture: bytes) -> str:
        id = _digest(picture)
        await self._store.add_picture(id, picture)
        return id


def decks_of(kind: GameKind) -> Decks:
    if kind.decks is None:
        raise Refusal(
            "invalid",
            Message("game_without_decks", "{game} is not played with a deck of pictures.", game=kind.title),
        )
    return kind.decks


async def _find_room(quota: Quota) -> None:
    if await quota.is_full():
        raise Refusal("too_many", Message("no_room_for_uploads", "This server has no room for more uploads."))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
