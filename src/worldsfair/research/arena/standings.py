"""Win rates and ratings. Games are taken in the order of their numbers, whenever each one ended."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from worldsfair.core.shapes import Result
from worldsfair.research.arena.plan import Played
from worldsfair.research.matches import Outcome, win_rates


class Standing(NamedTuple):
    bot: str
    games: int
    wins: float
    win_rate: float
    low: float
    high: float
    """The ends of the win rate's 95% interval."""
    par: float | None
    """What it would win if all bots were equal: its share of the seats. None in a team."""
    mean_score: float | None
    rating: float
    """OpenSkill's mu."""
    sigma: float
    forfeits: int


def standings(games: Iterable[Played]) -> list[Standing]:
    """The highest rating first."""
    ordered = sorted(games, key=lambda played: played.number)
    rates, ratings = win_rates(Outcome(*played[:3]) for played in ordered), _ratings(ordered)
    forfeits = Counter(played.seats[played.forfeit.seat] for played in ordered if played.forfeit)
    shares, scores = defaultdict(list), defaultdict(list)
    for _, seats, result, *_ in ordered:
        for name in set(seats) if "scores" in result else ():
            shares[name].append(seats.count(name) / len(seats))
        for name, score in zip(seats, _scores(result), strict=False):
            scores[name].append(score)
    table = [
        Standing(
            bot=name,
            games=rate.games,
            wins=rate.wins,
            win_rate=rate.rate,
            low=rate.low,
            high=rate.high,
            par=fmean(shares[name]) if shares[name] else None,
            mean_score=fmean(scores[name]) if scores[name] else None,
            rating=ratings[name].mu,
            sigma=ratings[name].sigma,
            forfeits=forfeits[name],
        )
        for name, rate in rates.items()
    ]
    return sorted(table, key=lambda standing: (-standing.rating, standing.bot))


def _scores(result: Result) -> list[int]:
    """There are none in a team's game, or after a forfeit."""
    scores = result.get("scores")
    return scores if isinstance(scores, list) else []


def _ratings(games: Sequence[Played]) -> dict[str, PlackettLuceRating]:
    model = PlackettLuce(tau=0.0)  # A bot's skill does not drift.
    ratings: dict[str, PlackettLuceRating] = defaultdict(model.rating)
    for _, seats, result, *_ in games:
        before = [model.rating(ratings[name].mu, ratings[name].sigma) for name in seats]
        if "scores" in result:
            scores = _scores(result) or [0] * len(seats)
            places = [(seat in result["winners"], score) for seat, score in enumerate(scores)]
            ranks = [float(sum(other > place for other in places)) for place in places]
            after = [team[0] for team in model.rate([[rating] for rating in before], ranks=ranks)]
        else:
            # A team plays against the game, which stands as a team of newcomers.
            ranks = [0.0, 1.0] if result["winners"] else [1.0, 0.0]
            after = model.rate([before, [model.rating() for _ in seats]], ranks=ranks)[0]
        for name in set(seats):
            mine = [rating for sitter, rating in zip(seats, after, strict=True) if sitter == name]
            ratings[name] = model.rating(fmean(r.mu for r in mine), fmean(r.sigma for r in mine))
    return ratings
