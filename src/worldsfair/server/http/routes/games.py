"""What the server offers: its games, their decks, and their bots' model."""

import asyncio
import re
from contextlib import nullcontext

from fastapi import Request, Response
from fastapi.responses import FileResponse

from worldsfair.core.bot import LEVELS
from worldsfair.core.decks import LARGEST_PICTURE_BYTES, STANDARD
from worldsfair.core.kind import GameKind
from worldsfair.core.messages import Message
from worldsfair.games import GAMES
from worldsfair.server.http import schemas
from worldsfair.server.http.body_limits import api_router, body_limit
from worldsfair.server.http.dependencies import Address, TheKind, TheServices, bearer
from worldsfair.tables.commands.opening import no_such_language
from worldsfair.tables.decks import captioning
from worldsfair.tables.decks.catalogue import StoredDeck, decks_of
from worldsfair.tables.errors import Refusal

router = api_router("/api/games")

DRAWN = re.compile(r"[a-z0-9]{1,8}\.svg")
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
FOR_A_DAY = {"Cache-Control": "max-age=86400"}
# An uploaded deck may be 2 MB to write and compress, so moves get the loop between one and the next.
READING_DECKS = asyncio.Semaphore(1)


def _summary(stored: StoredDeck) -> schemas.DeckSummary:
    deck = stored.deck
    return schemas.DeckSummary(id=stored.id, name=deck.name, size=stored.size, captioned=deck.captioned)


def _described(kind: GameKind, stored: StoredDeck) -> schemas.DeckInfo:
    pictures = stored.pictures or [f"{number}.svg" for number in range(1, stored.size + 1)]
    cards = [
        schemas.CardInfo(picture=f"{router.prefix}/{kind.name}/pictures/{picture}", caption=card.caption)
        for picture, card in zip(pictures, stored.deck.cards, strict=True)
    ]
    return schemas.DeckInfo(**_summary(stored).model_dump(), cards=cards)


@router.get("")
async def games(services: TheServices) -> list[schemas.GameInfo]:
    return [
        schemas.GameInfo(
            name=kind.name,
            players=list(kind.players),
            levels=list(LEVELS),
            ladder=list(kind.ladder),
            out_of_reach=list(kind.out_of_reach()),
            puzzles=kind.puzzles is not None,
            own_bots=list(services.registry.extras.bots),
            editions=[name for game, name in services.registry.extras.editions if game == kind.name],
            languages=list(kind.languages),
            decks=[_summary(deck) for deck in await services.registry.decks.offered(kind)],
            fewest_cards={n: kind.decks.fewest_cards(n) for n in kind.players} if kind.decks else {},
            language_model=services.settings.llm_model if kind.decks else None,
        )
        for kind in GAMES.values()
    ]


@router.get("/{game}/model")
def bots_model(kind: TheKind, language: str = "en") -> schemas.ModelInfo:
    if kind.bot_model is None:
        raise Refusal("not_found", Message("no_model", "The bots of {game} use no model.", game=kind.title))
    if language not in kind.languages:
        raise Refusal("not_found", no_such_language(kind, language))
    return schemas.ModelInfo(**kind.bot_model.status(language)._asdict())


@router.get("/{game}/decks/{deck}")
async def deck(kind: TheKind, deck: str, services: TheServices, language: str = "en") -> schemas.DeckInfo:
    """Only the standard deck has texts in more than one language."""
    async with nullcontext() if deck == STANDARD else READING_DECKS:
        return _described(kind, await services.registry.decks.deck(kind, deck, language))


@router.post("/{game}/decks", status_code=201, openapi_extra=body_limit(4_000_000))
async def add_deck(
    kind: TheKind, body: schemas.NewDeck, services: TheServices, address: Address
) -> schemas.UploadedDeck:
    services.limits.pictures.spend(address)
    cards = [(card.picture, card.caption) for card in body.cards]
    stored, secret = await services.registry.decks.add_deck(kind, body.name, cards, body.secret)
    return schemas.UploadedDeck(**dict(_described(kind, stored)), secret=secret)


@router.delete("/{game}/decks/{deck}", status_code=204)
async def remove_deck(kind: TheKind, deck: str, request: Request, services: TheServices) -> Response:
    """With the secret of its upload as the bearer token. Tables that use the deck play on."""
    await services.registry.decks.remove(kind, deck, bearer(request))
    return Response(status_code=204)


@router.post("/{game}/pictures", status_code=201, openapi_extra=body_limit(LARGEST_PICTURE_BYTES))
async def add_picture(
    kind: TheKind, request: Request, services: TheServices, address: Address
) -> schemas.Picture:
    """The body is the picture's file itself."""
    services.limits.pictures.spend(address)
    return schemas.Picture(picture=await services.registry.decks.add_picture(kind, request.state.body))


@router.post("/{game}/pictures/{picture}/caption")
async def suggest_caption(
    kind: TheKind, picture: str, services: TheServices, address: Address, language: str = "en"
) -> schemas.Caption:
    """Sends the picture to the operator's language model."""
    registry = services.registry
    if registry.language_model is None:
        raise Refusal("not_found", Message("no_language_model", "This server has no language model."))
    if language not in kind.languages:
        raise Refusal("not_found", no_such_language(kind, language))
    services.limits.pictures.spend(address)
    card = await registry.decks.picture(picture)
    return schemas.Caption(caption=await captioning.suggest(registry.language_model, card, language))


@router.get("/{game}/pictures/{picture}")
async def picture(kind: TheKind, picture: str, services: TheServices) -> Response:
    if DRAWN.fullmatch(picture) and (path := decks_of(kind).pictures / picture).is_file():
        return FileResponse(path, media_type="image/svg+xml", headers=FOR_A_DAY)
    return Response(await services.registry.decks.picture(picture), media_type="image/webp", headers=FOR_EVER)
