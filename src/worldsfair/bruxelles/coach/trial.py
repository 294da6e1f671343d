"""A move tried out under the rules, which is where every figure in a reason comes from."""

from functools import cached_property
from itertools import takewhile

from worldsfair.bruxelles import steps
from worldsfair.bruxelles.forecast import if_all_pass
from worldsfair.bruxelles.shapes.log import BruxellesEntry
from worldsfair.bruxelles.state import State


class Trial:
    def __init__(self, before: State, move: str) -> None:
        step = before.agenda[-1]
        assert isinstance(step, steps.Question)
        self.before, self.seat = before, step.seat
        self.after = before.copy()
        """With the move's own questions still to be answered."""
        self.after.log.clear()
        steps.answer(self.after, move)

    @property
    def at_once(self) -> list[BruxellesEntry]:
        """What the move itself puts in the log."""
        return _entries(self.after)

    @cached_property
    def end(self) -> State:
        return if_all_pass(self.after, self.seat)

    @cached_property
    def log(self) -> list[BruxellesEntry]:
        """From the move to the game's end, if everyone passes."""
        return _entries(self.end)

    @property
    def round_log(self) -> list[BruxellesEntry]:
        return list(takewhile(lambda entry: entry["key"] != "round", self.log))

    def next_answers(self) -> list[str]:
        """To the question that the move leads to, if it has any."""
        step = self.after.agenda[-1]
        return (
            list(step.moves(self.after)) if isinstance(step, steps.Question) and step.name != "turn" else []
        )


def _entries(state: State) -> list[BruxellesEntry]:
    return [entry for entry in state.log if not isinstance(entry, State)]
