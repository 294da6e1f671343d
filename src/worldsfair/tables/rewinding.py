"""Going back in a game, in a time that grows only with its length however many undos there are."""

from collections.abc import Sequence
from contextlib import suppress

from worldsfair.core.game import Game
from worldsfair.games import load
from worldsfair.tables.events import Event

UNDO_REACH = 64


class Rewinder:
    def __init__(self) -> None:
        self._earlier: Game | None = None
        """The game some moves before the latest undo, so that many undos do not each replay it all."""

    def rewound(self, game: Game, kept: int) -> Game:
        if self._earlier is None or self._earlier.moves_played > kept:
            self._earlier = load({**game.record(), "moves": []})
        _play_on(self._earlier, game, kept - UNDO_REACH)
        return _play_on(self._earlier.copy(), game, kept)


def taken_back(events: Sequence[Event], moves_played: int, inherited: int) -> set[int]:
    """The indexes of the moves that an undo among these events takes back."""
    standing: list[tuple[int, int]] = []
    undone: set[int] = set()
    # An event that makes no sense ends the search. It is named when it is applied.
    with suppress(KeyError, TypeError):
        for index, event in enumerate(events):
            if event["type"] == "start":
                moves_played = inherited + len(event["chance"])
            elif event["type"] == "move":
                standing.append((index, moves_played))
                moves_played += 1 + len(event["chance"])
            elif event["type"] == "undo":
                moves_played = event["to"]
                while standing and standing[-1][1] >= moves_played:
                    undone.add(standing.pop()[0])
    return undone


def _play_on(game: Game, model: Game, until: int) -> Game:
    for mover, move in model.moves(game.moves_played)[: max(0, until - game.moves_played)]:
        game.play(mover, move)
    return game
