"""Hints and reviews, from the search that `hard` plays with."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from worldsfair.bruxelles.coach import wording
from worldsfair.bruxelles.forecast import forecast
from worldsfair.bruxelles.shapes.lessons import BruxellesFinding
from worldsfair.bruxelles.shapes.reasons import BruxellesReason
from worldsfair.bruxelles.shapes.view import BruxellesView
from worldsfair.bruxelles.view import state_from
from worldsfair.core.checks import positive_seconds
from worldsfair.core.coach import Advice, Forecast, Judgement, Review


@dataclass(frozen=True)
class BruxellesCoach:
    """It imports the search only when asked, so that playing the rules alone loads no kernel."""

    clock: Callable[[], float] = time.monotonic

    def hint(self, view: BruxellesView, seconds: float = 1.0) -> list[Advice[BruxellesReason]]:
        from worldsfair.bruxelles.coach.hints import hint

        return hint(view, self.clock, self._deadline(seconds))

    def review(
        self, record: Mapping[str, Any], seconds: float = 15.0, lessons: bool = False
    ) -> Review[BruxellesReason]:
        from worldsfair.bruxelles.coach.reviews import review

        return review(record, self.clock, self._deadline(seconds), lessons)

    def judge(
        self, view: BruxellesView, move: str, better: str | None = None, seconds: float = 1.0
    ) -> Judgement[BruxellesReason]:
        from worldsfair.bruxelles.coach.attempts import judge

        return judge(view, move, better, self.clock, self._deadline(seconds))

    def forecast(self, view: BruxellesView) -> Forecast:
        return forecast(state_from(view))

    def finding_in_words(self, finding: BruxellesFinding, names: Sequence[str]) -> str:
        return wording.finding_in_words(finding, names)

    def move_in_words(self, move: str, card: str | None = None) -> str:
        return wording.move_in_words(move, card)

    def reason_in_words(self, reason: BruxellesReason) -> str:
        return wording.reason_in_words(reason)

    def _deadline(self, seconds: object) -> float:
        from worldsfair.bruxelles.kernel.speed import warn_if_slow

        allowed = positive_seconds(seconds)
        warn_if_slow()
        return self.clock() + allowed
