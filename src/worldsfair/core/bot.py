import json
import random
import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol

from typing_extensions import TypeVar

from worldsfair.core.asides import Aside
from worldsfair.core.checks import brief, is_whole, positive_seconds, whole
from worldsfair.core.errors import UserError
from worldsfair.core.game import View
from worldsfair.core.language_model import LanguageModel
from worldsfair.core.messages import Message

LEVELS = ("easy", "normal", "hard")
"""Every game has these."""


V_contra = TypeVar("V_contra", bound=View, default=Any, contravariant=True)


class Bot(ABC, Generic[V_contra]):
    """A player that knows a game only through its own seat's views."""

    remembers: bool = False
    """Whether past views matter to it, so that they are worth showing it again after a restart."""
    simulations: int | None = None
    """If set, a bot that searches runs this many for each move, however long they take."""
    language_model: LanguageModel | None = None
    """If set, a bot that plays with words asks it first."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = secrets.randbits(63) if seed is None else seed

    @abstractmethod
    def choose(self, view: V_contra, legal_moves: Sequence[str]) -> str | None:
        """One move, or None to wait while others may act."""

    def observe(self, view: V_contra) -> None:
        """Shows the bot a view to remember, without asking for a move."""
        return None

    def remark(self) -> str | None:
        """A line for the table's chat about the move that it has just chosen."""
        return None

    def asides(self) -> Sequence[Aside]:
        """What it has to say of that move once the rules allow it."""
        return ()

    def advise(self, view: V_contra, about: int | None = None) -> Aside | None:
        """A suggestion for the people of its team. If it has none, `remark` says why."""
        return None

    def react(self, view: V_contra) -> str | None:
        """A line for the chat, about the turn that the game has just taken."""
        return None

    def rng_for(self, view: View) -> random.Random:
        # Tied to the position, so that a bot rebuilt from its seed decides as the first one would have.
        return random.Random(f"{self.seed} {json.dumps(view, sort_keys=True)}")


class ModelStatus(NamedTuple):
    state: Literal["missing", "downloading", "ready", "failed"]
    progress: float = 0.0
    """From 0 to 1."""
    reason: str = ""


class BotModel(Protocol):
    """A pretrained model that a game's bots play better with, and can do without; one for each language."""

    def status(self, language: str = "en") -> ModelStatus:
        """Answers at once, without the network."""

    def fetch(self, language: str = "en") -> None:
        """Starts the download in the background, unless the model is here or on its way."""

    def never_wait(self) -> None:
        """From now on, this process's bots use the model only once it is on disk, and never download it."""


def check_level(level: object, levels: Sequence[str]) -> None:
    if level not in levels:
        raise UserError(
            Message(
                "no_such_level",
                "There is no level {given}; the levels are {levels}.",
                given=brief(level),
                levels=levels,
            )
        )


def check_bot(seed: object, seconds: object, simulations: object = None) -> None:
    if seed is not None and not is_whole(seed):
        raise UserError(f"seed must be a whole number, not {brief(seed)}.")
    if seconds is not None:
        positive_seconds(seconds)
    if simulations is not None:
        whole("simulations", simulations, 1, 10**9)
