"""Paris 1889, by Florian Fay. Comments cite docs/paris.md by rule number."""

from worldsfair.core.kind import GameKind
from worldsfair.paris.asides import ASIDES
from worldsfair.paris.bots import MODEL, make_bot, prompt
from worldsfair.paris.deck import DECKS
from worldsfair.paris.edition import EDITIONS, PLAYERS
from worldsfair.paris.game import Paris
from worldsfair.paris.languages import LANGUAGES
from worldsfair.paris.shapes import ParisAside, ParisEntry, ParisResult, ParisView
from worldsfair.paris.text import draw

KIND = GameKind(
    name=Paris.name,
    title="Paris 1889",
    players=PLAYERS,
    editions=EDITIONS,
    game=Paris,
    make_bot=make_bot,
    secret_record=True,
    decks=DECKS,
    languages=LANGUAGES,
    bot_model=MODEL,
    prompt=prompt,
    asides=ASIDES,
    cooperative=True,
    draw=draw,
    view_type=ParisView,
    entry_type=ParisEntry,
    result_type=ParisResult,
    aside_type=ParisAside,
)
