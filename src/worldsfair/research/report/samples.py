"""Arena runs, replayed and sorted by edition."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from worldsfair.core.errors import BadRecord, UserError
from worldsfair.core.kind import GameKind
from worldsfair.core.shapes import Record
from worldsfair.games import kind_of, load
from worldsfair.research.arena.plan import Plan, Played

V = TypeVar("V", default=Any)
E = TypeVar("E", default=Any)
R = TypeVar("R", default=Any)


class Run(NamedTuple):
    label: str
    """What to call its edition, unless that is the standard one."""
    plan: Plan
    games: Sequence[Played]


class Finished(NamedTuple, Generic[V, E, R]):
    bots: tuple[str, ...]
    options: dict[str, bool | int]
    result: R
    view: V
    log: list[E]
    moves: list[list[Any]]


@dataclass
class Sample:
    """The games of one edition."""

    kind: GameKind
    label: str
    edition: Mapping[str, Any] | None
    games: list[Finished] = field(default_factory=list)
    forfeits: int = 0

    def of(self, players: int) -> list[Finished]:
        return [game for game in self.games if len(game.bots) == players]


def table_sizes(samples: Sequence[Sample]) -> list[int]:
    return sorted({len(game.bots) for sample in samples for game in sample.games})


def samples_of(runs: Sequence[Run]) -> list[Sample]:
    if len({run.plan.game for run in runs}) != 1:
        raise UserError("A report is about one game: give runs of Bruxelles or of Paris, not of both.")
    samples: list[Sample] = []
    counted: set[tuple[str, int]] = set()
    for label, plan, games in runs:
        setup = plan.start().record()
        edition = setup.get("edition")
        sample = next((sample for sample in samples if sample.edition == edition), None)
        if sample is None:
            name = "standard" if edition is None else label
            name += " (2)" * any(name == other.label for other in samples)
            samples.append(sample := Sample(kind_of(plan.game), name, edition))
        for played in games:
            if (repr(plan), played.number) in counted:  # The same game twice would narrow the intervals.
                continue
            counted.add((repr(plan), played.number))
            if played.forfeit:
                sample.forfeits += 1
            else:
                sample.games.append(_replayed(label, setup, played))
    if len(samples) > 2:
        raise UserError(f"A report compares two editions at most, and these games have {len(samples)}.")
    for sample in samples:
        if not sample.games:
            raise UserError(f"No game of the edition {sample.label} was played to its end.")
    return samples


def _replayed(label: str, setup: Record, played: Played) -> Finished:
    try:
        game = load(setup | {"moves": played.moves})
        result = game.result()
        if result is None or len(played.seats) != game.players:
            raise BadRecord("It is not a whole game.")
    except BadRecord as error:
        raise BadRecord(f"{label}, game {played.number}: {error}") from None
    # The log's pictures of the whole table would take most of the memory.
    log = [entry for entry in game.log() if entry["key"] != "majorities"]
    return Finished(played.seats, setup["options"], result, game.view(None), log, played.moves)
