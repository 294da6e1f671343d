"""A game at the terminal: the bots move, the player is told what happened, and is asked."""

import random
import shlex
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from worldsfair.bruxelles.game import Bruxelles
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.text.board import WIDTH, draw
from worldsfair.bruxelles.text.log import score_sheet, sentence
from worldsfair.cli.output import say
from worldsfair.cli.terminal import prompts
from worldsfair.cli.terminal.parsing import in_full, meanings
from worldsfair.cli.terminal.saving import Seating, save
from worldsfair.cli.terminal.screen import Screen
from worldsfair.core import loop
from worldsfair.core.bot import Bot
from worldsfair.core.errors import IllegalMove, UserError
from worldsfair.core.game import CHANCE
from worldsfair.games import kind_of, make_bot

HINT_SECONDS = 1.0
MOST_LISTED = 12


class _TakenBack(Exception):
    """The game has been replaced by an earlier one."""


class Session(Bot[BruxellesView]):
    """To the game's loop, the person is one more bot."""

    def __init__(self, game: Bruxelles, seating: Seating, file: Path, seconds: float | None) -> None:
        super().__init__()
        self._drawn = False
        self._game, self._seating, self.file, self._seconds = game, seating, file, seconds
        self._seat, self._names = seating.seat, seating.names(game.players)
        self._bot = make_bot(game.name, seating.level, seating.seed, seconds)
        self._screen = Screen(self._names)
        self._told = len(game.log()) if game.moves_played else 0
        self._turns: list[Bruxelles] = []
        """The game before each of the player's turns, for `undo`."""
        self._numbered: list[str] = []
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: self._screen.show(prompts.HELP),
            "hint": self._hint,
            "moves": lambda: self._list(self._game.legal_moves(self._seat)),
            "board": self._draw,
            "undo": self._undo,
        }

    def play(self) -> None:
        """Returns at the end of the game. Leaving it early raises an EOFError."""
        seats = [self if seat == self._seat else self._bot for seat in range(self._game.players)]
        while True:
            with suppress(_TakenBack):
                self._play_on(seats)
                break
        [last] = self._game.log(-1)
        assert last["key"] == "end"
        self._screen.show("", *score_sheet(self._game.view(None), last, self._names))

    def _play_on(self, seats: list[Bot]) -> None:
        rng, seed = random.Random(), self._seating.seed
        for game in loop.play(self._game, seats, rng):
            if seed is not None:
                # Tied to the position, so that a resumed game goes on as it would have.
                rng.seed(f"{seed} {game.moves_played}")
            save(self.file, game, self._seating)
            self._tell()

    def choose(self, view: BruxellesView, legal_moves: Sequence[str]) -> str:
        legal, is_turn = list(legal_moves), "pass" in legal_moves
        if is_turn or not self._drawn:
            self._draw()
        self._screen.show("", *prompts.question(view, legal))
        self._numbered = [] if is_turn else legal
        move = self._ask(legal, partial(prompts.note, view))
        if is_turn:
            self._turns.append(self._game.copy())
        return move

    def _ask(self, legal: list[str], note: Callable[[str], str]) -> str:
        while True:
            typed = self._screen.ask([*legal, *self._commands, "save", "quit"], note).strip()
            word, _, rest = typed.replace("?", "help").partition(" ")
            word = word.lower()
            if word in ("quit", "exit", "q"):
                raise EOFError
            if word == "save":
                self._save_as(typed[len(word) :].strip())
            elif word in self._commands and not rest:
                self._commands[word]()
            elif move := self._understand(typed, legal):
                return move

    def _understand(self, typed: str, legal: list[str]) -> str | None:
        if not typed.replace(",", " ").strip():
            return None
        numbered = {str(number): move for number, move in enumerate(self._numbered, 1)}
        moves = [numbered[typed]] if typed in numbered else meanings(typed, legal)
        if len(moves) == 1:
            return moves[0]
        if moves:
            say(f"That could be {len(moves)} moves:")
            self._list(moves)
            return None
        try:
            self._game.copy().play(
                self._seat, in_full(typed, self._game.view(self._seat)["players"][self._seat]["hand"])
            )
        except IllegalMove as error:
            for line in textwrap.wrap(f"{error} Type moves to see what you may do.", WIDTH):
                say(line)
        return None

    def _tell(self) -> None:
        entries = self._game.log(self._told)
        self._told += len(entries)
        for told in filter(None, (sentence(entry, self._names) for entry in entries)):
            lines = told.split("\n")
            self._screen.show(*(textwrap.fill(line, WIDTH, subsequent_indent="    ") for line in lines))

    def _draw(self) -> None:
        self._drawn = True
        self._screen.show("", draw(self._game.view(self._seat), self._names))

    def _list(self, moves: list[str]) -> None:
        if len(moves) <= MOST_LISTED:
            self._numbered = moves
            self._screen.show(*(f"{number:3}  {move}" for number, move in enumerate(moves, 1)))
            return
        self._numbered = []
        endings: dict[str, list[str]] = {}
        for move in moves:
            words = move.split()
            endings.setdefault(" ".join(words[:2]), []).append(" ".join(words[2:]))
        self._screen.show(*(f"  {start:15}{' | '.join(ends)}".rstrip() for start, ends in endings.items()))

    def _hint(self) -> None:
        coach = kind_of(self._game.name).coach
        assert coach
        hints = coach.hint(self._game.view(self._seat), self._seconds or HINT_SECONDS)
        self._numbered = [hint["move"] for hint in hints]
        for number, hint in enumerate(hints, 1):
            reasons = "; ".join(map(coach.reason_in_words, hint["reasons"]))
            self._screen.show(
                f"{number:3}  {hint['move']:22}  {hint['chance']:4.0%} to win",
                *textwrap.wrap(reasons, WIDTH, initial_indent=" " * 7, subsequent_indent=" " * 7),
            )

    def _undo(self) -> None:
        if not self._turns:
            say("There is no turn to take back.")
        elif any(mover == CHANCE for mover, _ in self._game.moves(self._turns[-1].moves_played)):
            say("Cards have been drawn since your last turn, so it stands.")
        else:
            self._game = self._turns.pop()
            self._told = len(self._game.log())
            say("Your last turn is taken back.")
            raise _TakenBack

    def _save_as(self, name: str) -> None:
        file = Path(name.strip("\"'")).expanduser() if name else self.file
        try:
            if file.exists() and not file.samefile(self.file):
                raise UserError(f"{file} exists already. Choose another name.")
            save(file, self._game, self._seating)
        except (ValueError, OSError) as error:
            say(str(error))
        else:
            self.file = file
            say(f"Saved as {file}, and kept up to date from now on.")

    def farewell(self) -> str:
        file = shlex.quote(str(self.file))
        if self._game.result():
            return f"To see where it was won and lost: worldsfair analyse {file}"
        return f"Saved. To go on: worldsfair play {self._game.name} --resume {file}"
