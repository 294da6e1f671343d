import random
import time
from itertools import count
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.cli.output import say
from worldsfair.core.checks import whole
from worldsfair.core.errors import UserError
from worldsfair.games import kind_of, new_game

PLAYABLE = "bruxelles"
USUAL_PLAYERS = 3


def play(
    game: Annotated[str, typer.Argument(help="bruxelles. Paris needs its pictures, and so a browser.")],
    players: Annotated[int | None, typer.Option(help="You and the bots: 2 to 4. By default, 3.")] = None,
    level: Annotated[
        str | None, typer.Option(help="The bots': 1 to 10, easy, normal (the default) or hard.")
    ] = None,
    seat: Annotated[int | None, typer.Option(help="Yours; seat 0 starts. By default, it is drawn.")] = None,
    edition: Annotated[Path | None, typer.Option(metavar="FILE", help="An edition to play under.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the same cards again.")] = None,
    seconds: Annotated[float | None, typer.Option(help="How long a hard bot, or a hint, thinks.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, a new file in your user data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A saved game or any record, or `last`.")
    ] = None,
) -> None:
    """Play against bots, in the terminal."""
    from worldsfair.cli.terminal.saving import Seating, restore
    from worldsfair.cli.terminal.session import Session

    _check_playable(game)
    if resume is None:
        table = new_game(game, USUAL_PLAYERS if players is None else players, edition=edition)
        seating, file = Seating(random.Random(seed).randrange(table.players)), None
    elif players is not None or edition:
        raise UserError("A resumed game keeps its players and its edition.")
    else:
        resume = _last() if str(resume) == "last" else resume
        table, saved = restore(resume)
        _check_playable(table.name)
        # A record from elsewhere is left as it is.
        file = resume if saved else None
        seating = saved or Seating(next(iter(table.to_act()), 0))
    seating = Seating(
        seating.seat if seat is None else seat, level or seating.level, seating.seed if seed is None else seed
    )
    whole("seat", seating.seat, 0, table.players - 1)
    if save and save.exists() and not (file and save.samefile(file)):
        raise UserError(f"{save} exists already. Go on with it by --resume, or choose another name.")
    assert isinstance(table, Bruxelles)
    session = Session(table, seating, save or file or _new_file(), seconds)
    kind = kind_of(game)
    bots = f"level {seating.level} bots" if seating.level in kind.ladder else f"{seating.level} bots"
    say(f"{kind.title}, {table.players} players, {bots}. Type help to learn the moves.")
    try:
        session.play()
    except (EOFError, KeyboardInterrupt):
        say()
    say(session.farewell())


def _check_playable(game: str) -> None:
    if game != PLAYABLE:
        raise UserError(f"{kind_of(game).title} is played in a browser: run `worldsfair serve`.")


def _folder() -> Path:
    return platformdirs.user_data_path("worldsfair", appauthor=False) / "games"


def _new_file() -> Path:
    _folder().mkdir(parents=True, exist_ok=True)
    files = (_folder() / f"{time.strftime('%Y-%m-%d')}-{number}.json" for number in count(1))
    return next(file for file in files if not file.exists())


def _last() -> Path:
    file = max(_folder().glob("*.json"), key=lambda file: file.stat().st_mtime, default=None)
    if file is None:
        raise UserError(f"No game is saved in {_folder()}.")
    return file
