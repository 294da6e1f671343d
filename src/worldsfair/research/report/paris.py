"""What the report says of Paris."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from worldsfair.paris import KIND
from worldsfair.paris.edition import EDITIONS
from worldsfair.paris.shapes import ParisEntry, ParisResult, ParisView
from worldsfair.research.report import charts
from worldsfair.research.report.estimates import share
from worldsfair.research.report.odds import Chances, chance_of_winning
from worldsfair.research.report.page import Chapter, bar_panels, said_of, shifts
from worldsfair.research.report.samples import Finished, Sample, table_sizes

ACCURACY = np.linspace(0, 1, 101)
DIFFICULTIES = {False: "usual", True: "hard"}
ENDINGS = {"rings": "Rings", "escaped": "Escaped", "caught": "Caught"}
ParisGame = Finished[ParisView, ParisEntry, ParisResult]


def chapters(samples: Sequence[Sample]) -> list[Chapter]:
    return [_odds(samples), _endings(samples), _length(samples)]


def _games(sample: Sample, players: int, hard: bool) -> list[ParisGame]:
    return [game for game in sample.of(players) if game.options["hard"] == hard]


def _odds(samples: Sequence[Sample]) -> Chapter:
    curves = {
        (series, players, hard): chance_of_winning(EDITIONS.make(sample.edition), players, hard, ACCURACY)
        for series, sample in enumerate(samples)
        for players in KIND.players
        for hard in DIFFICULTIES
    }
    axis, figures, findings = charts.scale([1.0], as_percent=True), [], []
    for players in KIND.players:
        lines = [
            charts.Curve(
                series,
                list(zip(ACCURACY.tolist(), chances.tolist(), strict=True)),
                "dashed" if hard else "solid",
            )
            for (series, count, hard), chances in curves.items()
            if count == players
        ]
        dots = [
            dot
            for series, sample in enumerate(samples)
            for hard in DIFFICULTIES
            if (dot := _dot(series, _games(sample, players, hard), hard))
        ]
        figures.append(charts.plot(f"{players} players", axis, axis, "Tokens that are right", lines, dots))
    for series in range(len(samples)):
        usual, hard_ones = (
            ", ".join(_even_at(curves[series, players, hard]) for players in KIND.players)
            for hard in DIFFICULTIES
        )
        needs = f"teams of 3, 4, 5 and 6 win half their games at {usual} accuracy; on hard, at {hard_ones}."
        findings.append(said_of(samples, series, needs))
    return Chapter(
        "The chance of winning, by the team’s accuracy",
        "Solid lines and filled dots are the usual game; dashed lines and hollow dots are hard. The lines "
        "are exact for a team that gets each token right by an independent chance, and uses no Item or "
        "clue. The dots are the bots’ games, with Items and clues.",
        figures,
        findings,
    )


def _even_at(chances: Chances) -> str:
    return charts.percent(float(np.interp(0.5, chances, ACCURACY)))


def _dot(series: int, games: list[ParisGame], hard: bool) -> charts.Dot | None:
    won = share([float(bool(game.result["winners"])) for game in games])
    if won is None:
        return None
    rounds = [entry for game in games for entry in game.log if entry["key"] == "reveal"]
    accuracy = fmean(len(entry["right"]) / entry["count"] for entry in rounds)
    title = f"{len(games)} {DIFFICULTIES[hard]} games: {accuracy:.0%} of tokens right, {won.value:.0%} won"
    return charts.Dot(series, accuracy, won, hard, title)


def _endings(samples: Sequence[Sample]) -> Chapter:
    played = sorted({bool(game.options["hard"]) for sample in samples for game in sample.games})
    panels: dict[int, charts.Rows] = {
        players: {
            label + ", hard" * hard: [
                share([float(game.result["ending"] == ending) for game in _games(sample, players, hard)])
                for sample in samples
            ]
            for hard in played
            for ending, label in ENDINGS.items()
        }
        for players in table_sizes(samples)
    }
    return Chapter(
        "How the bots’ games end",
        "Rings is a win by the last Ring. Escaped is a win in the Final Scene, and Caught a loss in it.",
        bar_panels(panels, as_percent=True),
        shifts(samples, "the ending “{}”", panels, "%"),
    )


def _length(samples: Sequence[Sample]) -> Chapter:
    lengths = {
        f"{players} players": [[game.view["round"] for game in sample.of(players)] for sample in samples]
        for players in table_sizes(samples)
    }
    return Chapter(
        "Length of game",
        "The share of games of each length, at both difficulties. The Final Scene counts as a round.",
        [charts.histogram(title, rounds, "Rounds in a game") for title, rounds in lengths.items()],
        [
            said_of(
                samples, series, f"a game takes {fmean(g.view['round'] for g in sample.games):.1f} rounds."
            )
            for series, sample in enumerate(samples)
        ],
    )
