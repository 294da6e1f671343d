"""The balance report: one page of plots from arena games, for one edition or two."""

from collections.abc import Sequence

from worldsfair.research.report import bruxelles, paris
from worldsfair.research.report.page import page
from worldsfair.research.report.samples import Run, samples_of

__all__ = ["Run", "report"]

CHAPTERS = {"bruxelles": bruxelles.chapters, "paris": paris.chapters}


def report(runs: Sequence[Run]) -> str:
    """The page, as HTML that needs no other file."""
    samples = samples_of(runs)
    return page(samples, CHAPTERS[samples[0].kind.name](samples))
