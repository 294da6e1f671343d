"""The decks that a server knows. A stored deck is named by its content, so it never changes."""

import asyncio
import hashlib
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import IO

import orjson

from worldsfair.core.checks import brief
from worldsfair.core.decks import STANDARD, Card, Deck, DeckFolder, Decks
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.core.pictures import CardMaker
from worldsfair.tables.errors import Refusal, refused_as
from worldsfair.tables.events import DeckName
from worldsfair.tables.quotas import Quota
from worldsfair.tables.store import Conflict, Store
from worldsfair.tables.store.decks import FOLDER
from worldsfair.tables.tokens import hashed, new_token

DIGEST = re.compile(r"[0-9a-f]{32}")
MOST_WAITING = 32


@dataclass(frozen=True)
class StoredDeck:
    id: str
    game: str
    deck: Deck
    pictures: tuple[str, ...] = ()
    """The id of each card's picture. The standard deck's are files, and have none."""
    removed: bool = False
    """It stays for the tables that use it, and opens no other."""

    @property
    def size(self) -> int:
        return len(self.deck.cards)


class Catalogue:
    def __init__(self, store: Store, most_uploads: int | None = None) -> None:
        self._rows = store.decks
        self._pictures = Quota(most_uploads, partial(store.count, "pictures"))
        # A deck's captions weigh as much as a handful of pictures.
        self._decks = Quota(most_uploads and max(1, most_uploads // 10), partial(store.count, "decks"))
        self._offered: dict[str, list[str]] = {}
        self._maker = CardMaker()
        # A thread for each, so that an ordinary photo never queues behind those that wait for much memory.
        self._threads, self._waiting = ThreadPoolExecutor(MOST_WAITING, "picture"), 0

    def close(self) -> None:
        self._maker.close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def offered(self, kind: GameKind) -> list[StoredDeck]:
        """The decks that everyone is shown. An uploaded one is known only to those who have its id."""
        found = [await self.stored(id) for id in self._offered.get(kind.name, ())]
        standard = [await self.deck(kind, STANDARD)] if kind.decks else []
        return [deck for deck in found if deck and not deck.removed] + standard

    async def offer(self, kind: GameKind, folder: DeckFolder) -> None:
        ids = [await self._keep(picture) for picture in folder.pictures]
        cards = [(id, card.caption) for id, card in zip(ids, folder.deck.cards, strict=True)]
        stored = await self._store_deck(kind, folder.deck.name, cards, FOLDER)
        if stored.id not in self._offered.setdefault(kind.name, []):
            self._offered[kind.name].append(stored.id)

    async def deck(self, kind: GameKind, id: str | None, language: str = "en") -> StoredDeck:
        decks = decks_of(kind)
        if id is None or id == STANDARD:
            return StoredDeck(STANDARD, kind.name, decks.standard(language))
        stored = await self.stored(id)
        if stored is None or stored.game != kind.name:
            raise no_such_deck(id)
        return stored

    async def for_new_table(self, kind: GameKind, id: str | None) -> StoredDeck:
        if (stored := await self.deck(kind, id)).removed:
            raise no_such_deck(stored.id)
        return stored

    async def stored(self, id: str) -> StoredDeck | None:
        row = await self._rows.get(id) if DIGEST.fullmatch(id) else None
        if row is None:
            return None
        try:
            body = orjson.loads(row[0])
            deck = Deck(body["name"], tuple(Card(card["caption"]) for card in body["cards"]))
            return StoredDeck(id, body["game"], deck, tuple(c["picture"] for c in body["cards"]), not row[1])
        except (ValueError, LookupError, TypeError):
            raise Refusal("damaged", Message("deck_damaged", "The stored deck is unreadable.")) from None

    async def own_deck(self, kind: GameKind, named: DeckName | None) -> Deck | None:
        """The deck that a table's setup names, as bots are given it: None for the standard one."""
        return (await self.deck(kind, named["id"])).deck if named and named["id"] != STANDARD else None

    async def add_deck(
        self, kind: GameKind, name: str, cards: Sequence[tuple[str, str]], secret: str | None = None
    ) -> tuple[StoredDeck, str]:
        """Each card is the id of its picture, and its caption. Also gives the secret that removes it."""
        await _find_room(self._decks)
        secret = secret or new_token()
        stored = await self._store_deck(kind, name, cards, hashed(secret))
        self._decks.add(1)
        return stored, secret

    async def remove(self, kind: GameKind, id: str, secret: str | None) -> None:
        """Takes back one upload. Whoever uploads a copy of another's deck can remove only their copy."""
        await self.for_new_table(kind, id)
        if not secret or not await self._rows.holds(id, hashed(secret)):
            raise Refusal(
                "forbidden", Message("deck_not_yours", "Only whoever uploaded a deck can remove it.")
            )
        try:
            await self._rows.release(id, hashed(secret))
        except Conflict:  # Another server has just opened a table with it, which now keeps it.
            await self._rows.release(id, hashed(secret))

    async def add_picture(self, kind: GameKind, file: IO[bytes]) -> str:
        make = partial(self._maker.make, decks_of(kind).make_card, file)
        await _find_room(self._pictures)
        if self._waiting >= MOST_WAITING:
            busy = Message(
                "busy_with_pictures", "The server is busy with other pictures. Try again in a moment."
            )
            raise Refusal("too_many", busy)
        self._waiting += 1
        try:
            with refused_as("invalid"):
                card = await asyncio.wrap_future(self._threads.submit(make))
        finally:
            self._waiting -= 1
        id = await self._keep(card)
        self._pictures.add(1)
        return id

    async def picture(self, id: str) -> bytes:
        data = await self._rows.picture(id) if DIGEST.fullmatch(id) else None
        if data is None:
            raise Refusal("not_found", Message("no_such_picture", "There is no such picture on this server."))
        return data

    async def _store_deck(
        self, kind: GameKind, name: str, cards: Sequence[tuple[str, str]], holder: str
    ) -> StoredDeck:
        if problem := decks_of(kind).size_problem(len(cards)):
            raise Refusal("invalid", problem)
        pictures = [picture for picture, _ in cards]
        await self._check_uploaded(pictures)
        rows = [{"picture": picture, "caption": caption} for picture, caption in cards]
        body = orjson.dumps({"game": kind.name, "name": name, "cards": rows})
        id = _digest(body)
        try:
            await self._rows.add(id, body.decode(), pictures, holder)
        except Conflict:  # A picture, or the same deck, was being removed just then.
            await self._check_uploaded(pictures)
            await self._rows.add(id, body.decode(), pictures, holder)
        return await self.deck(kind, id)

    async def _check_uploaded(self, pictures: list[str]) -> None:
        known = await self._rows.known_pictures([id for id in pictures if DIGEST.fullmatch(id)])
        for number, picture in enumerate(pictures, 1):
            if picture not in known:
                raise Refusal(
                    "invalid",
                    Message(
                        "picture_not_uploaded",
                        "The picture of card {number} has not been uploaded.",
                        number=number,
                    ),
                )

    async def _keep(self, picture: bytes) -> str:
        id = _digest(picture)
        await self._rows.add_picture(id, picture)
        return id


def decks_of(kind: GameKind) -> Decks:
    if kind.decks is None:
        raise Refusal(
            "invalid",
            Message("game_without_decks", "{game} is not played with a deck of pictures.", game=kind.title),
        )
    return kind.decks


def no_such_deck(id: str) -> Refusal:
    return Refusal(
        "not_found", Message("no_such_deck", "There is no deck {id} on this server.", id=brief(id))
    )


async def _find_room(quota: Quota) -> None:
    if await quota.is_full():
        raise Refusal("too_many", Message("no_room_for_uploads", "This server has no room for more uploads."))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
