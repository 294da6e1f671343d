"""What the server offers: its games, their decks, and their bots' model."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from worldsfair.core.bot import LEVELS
from worldsfair.core.checks import brief
from worldsfair.core.kind import GameKind
from worldsfair.games import GAMES
from worldsfair.server.http import schemas
from worldsfair.server.http.dependencies import Address, TheFair, TheKind
from worldsfair.tables.decks.catalogue import ShelvedDeck, decks_of
from worldsfair.tables.errors import Refusal

router = APIRouter(prefix="/api/games")

DRAWN = re.compile(r"[a-z0-9]{1,8}\.svg")
FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def _summary(shelved: ShelvedDeck) -> schemas.DeckSummary:
    deck = shelved.deck
    return schemas.DeckSummary(id=shelved.id, name=deck.name, size=shelved.size, captioned=deck.captioned)


def _described(kind: GameKind, shelved: ShelvedDeck) -> schemas.DeckInfo:
    pictures = shelved.pictures or [f"{number}.svg" for number in range(1, shelved.size + 1)]
    cards = [
        schemas.CardInfo(picture=f"{router.prefix}/{kind.name}/pictures/{picture}", caption=card.caption)
        for picture, card in zip(pictures, shelved.deck.cards, strict=True)
    ]
    return schemas.DeckInfo(**_summary(shelved).model_dump(), cards=cards)


@router.get("")
async def games(fair: TheFair) -> list[schemas.GameInfo]:
    return [
        schemas.GameInfo(
            name=kind.name,
            players=list(kind.players),
            levels=list(LEVELS),
            own_bots=list(fair.hall.house.own_bots),
            editions=[name for game, name in fair.hall.house.editions if game == kind.name],
            languages=list(kind.languages),
            decks=[_summary(deck) for deck in await fair.hall.shelf.offered(kind)],
            fewest_cards={n: kind.decks.fewest_cards(n) for n in kind.players} if kind.decks else {},
        )
        for kind in GAMES.values()
    ]


@router.get("/{game}/model")
async def bots_model(kind: TheKind, language: str = "en") -> schemas.ModelInfo:
    if kind.bot_model is None:
        raise Refusal("not_found", f"The bots of {kind.title} use no model.")
    if language not in kind.languages:
        languages = ", ".join(kind.languages)
        raise Refusal("not_found", f"There is no story language {brief(language)}; there are {languages}.")
    return schemas.ModelInfo(**kind.bot_model.status(language)._asdict())


@router.get("/{game}/decks/{deck}")
async def deck(kind: TheKind, deck: str, fair: TheFair, language: str = "en") -> schemas.DeckInfo:
    """Only the standard deck has texts in more than one language."""
    return _described(kind, await fair.hall.shelf.deck(kind, deck, language))


@router.post("/{game}/decks", status_code=201)
async def add_deck(kind: TheKind, body: schemas.NewDeck, fair: TheFair, address: Address) -> schemas.DeckInfo:
    fair.limits.pictures.spend(address)
    cards = [(card.picture, card.caption) for card in body.cards]
    return _described(kind, await fair.hall.shelf.add_deck(kind, body.name, cards))


@router.post("/{game}/pictures", status_code=201)
async def add_picture(kind: TheKind, request: Request, fair: TheFair, address: Address) -> schemas.Picture:
    """The body is the picture's file itself."""
    fair.limits.pictures.spend(address)
    return schemas.Picture(picture=await fair.hall.shelf.add_picture(kind, await request.body()))


@router.get("/{game}/pictures/{picture}")
async def picture(kind: TheKind, picture: str, fair: TheFair) -> Response:
    if DRAWN.fullmatch(picture) and (path := decks_of(kind).pictures / picture).is_file():
        return FileResponse(path, media_type="image/svg+xml", headers=FOR_A_DAY)
    return Response(await fair.hall.shelf.picture(picture), media_type="image/webp", headers=FOR_EVER)
