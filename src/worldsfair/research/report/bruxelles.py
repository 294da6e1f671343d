"""What the report says of Bruxelles."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean

from worldsfair.bruxelles.components import PLACES
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.shapes.log import BruxellesEntry
from worldsfair.bruxelles.shapes.view import BruxellesResult, BruxellesView
from worldsfair.bruxelles.text.log import SHEET
from worldsfair.research.report import charts
from worldsfair.research.report.estimates import (
    GAMES_FOR_EACH_EFFECT,
    Estimate,
    average,
    effects,
    mean,
    share,
)
from worldsfair.research.report.page import Chapter, bar_panels, said_of, shifts
from worldsfair.research.report.samples import Finished, Sample, table_sizes

TURNS = ("place", "visit", "pass")
ORDINALS = ("1st", "2nd", "3rd", "4th")
ACTIONS = {
    "artworks": "Artwork",
    "materials": "Material",
    "houses": "House",
    "money": "Money",
    "expo": "Expo",
    "exchange": "Exchange",
    "hall": "City Hall",
    "park": "Park",
}
NOBLES = {noble: noble.title() for noble in EDITIONS.standard.piles["nobles"]}
CHOICES = ACTIONS | NOBLES

Panels = dict[int, charts.Rows]
BruxellesGame = Finished[BruxellesView, BruxellesEntry, BruxellesResult]


def chapters(samples: Sequence[Sample]) -> list[Chapter]:
    worth = _panels(samples, lambda games, players: _worth(games))
    return [
        _seats(samples),
        _sources(samples),
        _worth_of(samples, "action", ACTIONS, worth),
        _worth_of(samples, "Noble", NOBLES, worth),
        _demand(samples),
        _length(samples),
    ]


def _panels(
    samples: Sequence[Sample], measure: Callable[[list[BruxellesGame], int], Mapping[str, Estimate | None]]
) -> Panels:
    panels: Panels = {}
    for players in table_sizes(samples):
        columns = [measure(sample.of(players), players) for sample in samples]
        panels[players] = {label: [column[label] for column in columns] for label in columns[0]}
    return panels


def _seats(samples: Sequence[Sample]) -> Chapter:
    def won(game: BruxellesGame, place: int) -> float:
        winners = game.result["winners"]
        return ((game.options["first"] + place) % len(game.bots) in winners) / len(winners)

    panels = _panels(
        samples,
        lambda games, players: {
            f"{ORDINALS[place]} seat": share([won(game, place) for game in games]) for place in range(players)
        },
    )
    findings = [
        said_of(
            samples,
            series,
            f"the {seat} of {players} wins {rate.value:.0%}, where {1 / players:.0%} is fair.",
        )
        for players, rows in panels.items()
        for seat, rates in rows.items()
        for series, rate in enumerate(rates)
        if rate and rate.clearly_not(1 / players)
    ]
    return Chapter(
        "Each seat’s advantage",
        "The share of games won, by place in the first round’s turn order. The dashed line is a fair share.",
        bar_panels(panels, as_percent=True, with_par=True),
        findings or ["No seat is clearly ahead or behind in these games."],
    )


def _sources(samples: Sequence[Sample]) -> Chapter:
    def scored(game: BruxellesGame, source: str) -> float:
        return fmean(player["sheet"].get(source, 0) for player in game.view["players"])

    panels = _panels(
        samples,
        lambda games, _: {label: mean([scored(g, source) for g in games]) for source, label in SHEET.items()},
    )
    findings = []
    for series, sample in enumerate(samples):
        points = {label: fmean(scored(g, source) for g in sample.games) for source, label in SHEET.items()}
        most = sorted(points, key=points.__getitem__, reverse=True)[:3]
        parts = ", ".join(f"{points[label]:.0f} from {label}" for label in most)
        findings.append(said_of(samples, series, f"a player scores {sum(points.values()):.0f} VP: {parts}."))
    return Chapter(
        "Where points come from",
        "VP for each player, on average. Building is the variety of materials; Houses is their final score.",
        bar_panels(panels),
        findings + shifts(samples, "the score from {}", panels, " VP"),
    )


def _kind_of(card: str) -> str:
    return card if card in CHOICES else EDITIONS.standard.pile_of[card]


def _worth(games: list[BruxellesGame]) -> dict[str, Estimate | None]:
    if not games:
        return dict.fromkeys(CHOICES.values())
    # Each bot is a term too, or whatever the best bot likes would seem to be worth more.
    bots = sorted({bot for game in games for bot in game.bots})[1:]
    counts = []
    for game in games:
        taken = Counter((e["seat"], _kind_of(e["card"])) for e in game.log if e["key"] == "place")
        taken.update((e["seat"], e["place"]) for e in game.log if e["key"] == "visit")
        counts.append(
            [
                [*(taken[seat, choice] for choice in CHOICES), *(float(bot == other) for other in bots)]
                for seat, bot in enumerate(game.bots)
            ]
        )
    return dict(
        zip(CHOICES.values(), effects(counts, [game.result["scores"] for game in games]), strict=False)
    )


def _worth_of(samples: Sequence[Sample], noun: str, labels: Mapping[str, str], worth: Panels) -> Chapter:
    panels: Panels = {n: {label: rows[label] for label in labels.values()} for n, rows in worth.items()}
    findings = [said_of(samples, series, _extremes(panels, series)) for series in range(len(samples))]
    return Chapter(
        f"What each {noun} is worth",
        f"The VP by which one more turn spent on this {noun} puts a player ahead of others at the same "
        "table, all their other turns being equal. It is a regression on what the bots chose, not an "
        "experiment: a card that is taken when things go well looks better than it is.",
        bar_panels(panels),
        findings + shifts(samples, "the worth of {}", panels, " VP"),
    )


def _extremes(panels: Panels, series: int) -> str:
    figures: dict[str, list[Estimate]] = {}
    for rows in panels.values():
        for label, row in rows.items():
            if figure := row[series]:
                figures.setdefault(label, []).append(figure)
    if not figures:
        return f"too few games: this needs {GAMES_FOR_EACH_EFFECT * len(CHOICES)} at a table size, or more."
    ranked = sorted((average(row), label) for label, row in figures.items())
    (least, worst), (most, best) = ranked[0], ranked[-1]
    if not most.clearly_not(least):
        return "none is clearly worth more than another in these games."
    high, low = charts.number(most.value), charts.number(least.value)
    return f"averaged over the table sizes, {best} is worth most ({high} VP) and {worst} least ({low} VP)."


def _demand(samples: Sequence[Sample]) -> Chapter:
    def measure(games: list[BruxellesGame], players: int) -> dict[str, Estimate | None]:
        deals = (move for game in games for _, move in game.moves if move.startswith("deal "))
        dealt = Counter(_kind_of(move.removeprefix("deal ")) for move in deals)
        taken = Counter(_kind_of(card) for game in games for card in _taken_early(game))
        return {
            label: share([1.0] * taken[card] + [0.0] * (dealt[card] - taken[card]))
            for card, label in CHOICES.items()
            if card not in PLACES
        }

    return Chapter(
        "Which cards go first",
        "Of the cards dealt to the grid, the share taken in the players’ first two turns of a round.",
        bar_panels(_panels(samples, measure), as_percent=True),
    )


def _taken_early(game: BruxellesGame) -> Iterator[str]:
    turns = 0
    for entry in game.log:
        turns = 0 if entry["key"] == "round" else turns + (entry["key"] in TURNS)
        if entry["key"] == "place" and turns <= 2 * len(game.bots):
            yield entry["card"]


def _length(samples: Sequence[Sample]) -> Chapter:
    def turns(game: BruxellesGame) -> int:
        return sum(entry["key"] in TURNS for entry in game.log)

    lengths = {
        n: [[turns(game) for game in sample.of(n)] for sample in samples] for n in table_sizes(samples)
    }
    findings = []
    for series in range(len(samples)):
        means = (f"{fmean(of[series]):.0f} turns with {n} players" for n, of in lengths.items() if of[series])
        findings.append(said_of(samples, series, f"a game takes {', '.join(means)}."))
    return Chapter(
        "Length of game",
        "The share of games of each length. A turn is a placement, a visit or a pass.",
        [charts.histogram(f"{n} players", of, "Turns in a game") for n, of in lengths.items()],
        findings,
    )
