"""A group's results, added up as each game ends, so that they outlast its table and cost nothing to show."""

from collections.abc import Collection, Mapping
from typing import TypedDict

from worldsfair.games import GAMES
from worldsfair.tables.players.outcome import Outcome
from worldsfair.tables.players.shapes import Reading, Standing, TeamRecord

# OpenSkill's mean, shown on the scale that people know from chess.
NEWCOMER, SHOWN_AS, POINTS_A_UNIT = 25.0, 1500, 30
READINGS_SHOWN = 100


class Rated(TypedDict):
    games: int
    wins: int
    mu: float
    sigma: float


class GameTotals(TypedDict):
    games: int
    wins: int
    players: dict[str, Rated]
    readings: dict[str, dict[str, list[int]]]
    """By reader, then by teller: tokens, and tokens right."""


Totals = dict[str, GameTotals]


def add(totals: Totals, outcome: Outcome, existing: Collection[str]) -> None:
    """Members or not, so that leaving the group for a while dodges nothing. A guest is a newcomer."""
    game = totals.setdefault(outcome["game"], _nothing())
    entrants = outcome["entrants"]
    ids = [
        one["player"] if one["known_from_start"] and one["player"] in existing else None for one in entrants
    ]
    game["games"] += 1
    if GAMES[outcome["game"]].cooperative:
        game["wins"] += entrants[0]["place"] == 1
        for by, about, right in outcome["readings"]:
            if (reader := ids[by]) and (teller := ids[about]) and reader != teller:
                counts = game["readings"].setdefault(reader, {}).setdefault(teller, [0, 0])
                counts[:] = counts[0] + 1, counts[1] + right
    else:
        _rate(
            game["players"],
            [(id, one["place"]) for id, one in zip(ids, entrants, strict=True) if not one["level"]],
        )


def forget(totals: Totals, player: str) -> None:
    for game in totals.values():
        game["players"].pop(player, None)
        game["readings"].pop(player, None)
        for tellers in game["readings"].values():
            tellers.pop(player, None)


def shown(totals: Totals, members: Mapping[str, str]) -> dict[str, list[Standing] | TeamRecord]:
    """`members` has each one's name."""
    return {
        name: (_team if kind.cooperative else _ranked)(totals.get(name, _nothing()), members)
        for name, kind in GAMES.items()
    }


def _rate(rated: dict[str, Rated], people: list[tuple[str | None, int]]) -> None:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    new: Rated = {"games": 0, "wins": 0, "mu": model.mu, "sigma": model.sigma}
    rows = [rated.setdefault(id, new.copy()) if id else new.copy() for id, _ in people]
    teams = [[model.rating(row["mu"], row["sigma"])] for row in rows]
    if len(teams) > 1:
        teams = model.rate(teams, ranks=[place for _, place in people])
    for row, (rating,), (_, place) in zip(rows, teams, people, strict=True):
        row.update({"games": row["games"] + 1, "wins": row["wins"] + (place == 1)})
        row.update({"mu": rating.mu, "sigma": rating.sigma})


def _ranked(game: GameTotals, members: Mapping[str, str]) -> list[Standing]:
    rows: list[Standing] = [
        {
            "name": members[id],
            "games": row["games"],
            "wins": row["wins"],
            "rating": round(SHOWN_AS + POINTS_A_UNIT * (row["mu"] - NEWCOMER)),
        }
        for id, row in game["players"].items()
        if id in members
    ]
    return sorted(rows, key=lambda row: (-row["rating"], -row["wins"], row["games"]))


def _team(game: GameTotals, members: Mapping[str, str]) -> TeamRecord:
    readings: list[Reading] = [
        {"reader": members[reader], "teller": members[teller], "tokens": tokens, "right": right}
        for reader, tellers in game["readings"].items()
        for teller, (tokens, right) in tellers.items()
        if reader in members and teller in members
    ]
    # Laplace's rule, so that one lucky token does not lead.
    readings.sort(key=lambda one: -(one["right"] + 1) / (one["tokens"] + 2))
    return {"games": game["games"], "wins": game["wins"], "readings": readings[:READINGS_SHOWN]}


def _nothing() -> GameTotals:
    return {"games": 0, "wins": 0, "players": {}, "readings": {}}
