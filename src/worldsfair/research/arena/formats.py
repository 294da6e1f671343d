"""A run's standings as lines of a table, of CSV or of JSON."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import asdict

from worldsfair.games import kind_of
from worldsfair.research.arena.plan import Plan, Played
from worldsfair.research.arena.standings import Standing, standings

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_table(plan: Plan, games: Sequence[Played]) -> list[str]:
    rows = [
        {
            "Bot": row.bot,
            "Games": str(row.games),
            "Won": f"{row.win_rate:.1%}",
            "95% interval": f"{row.low:.1%} to {row.high:.1%}",
            "Par": "" if row.par is None else f"{row.par:.0%}",
            "Mean VP": "" if row.mean_score is None else f"{row.mean_score:.1f}",
            "Rating": f"{row.rating:.1f}",
            "Sigma": f"{row.sigma:.1f}",
            "Forfeits": str(row.forfeits),
        }
        for row in standings(games)
    ]
    columns = [[title, *(row[title] for row in rows)] for title in rows[0] if any(row[title] for row in rows)]
    padded = [
        [f"{cell:{'>' if index else '<'}{max(map(len, column))}}" for cell in column]
        for index, column in enumerate(columns)
    ]
    count = "1 game" if len(games) == 1 else f"{len(games)} games"
    heading = f"{kind_of(plan.game).title}, {plan.players} players, {count}, seed {plan.seed}"
    lines = [heading, "", *("  ".join(cells) for cells in zip(*padded, strict=True))]
    if len(games) % plan.rotation and len(set(plan.bots)) > 1:
        lines += ["", f"The seats come out even only after a multiple of {plan.rotation} games."]
    return lines


def as_csv(plan: Plan, games: Sequence[Played]) -> list[str]:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Standing._fields)
    for row in standings(games):
        # A spreadsheet would run a name that looks like a formula.
        name = f"'{row.bot}" if row.bot.startswith(FORMULA_STARTS) else row.bot
        writer.writerow([name, *(value and round(value, 4) for value in row[1:])])
    return text.getvalue().splitlines()


def as_json(plan: Plan, games: Sequence[Played]) -> list[str]:
    forfeits = [
        {"game": played.number, "bot": played.seats[played.forfeit.seat], **played.forfeit._asdict()}
        for played in games
        if played.forfeit
    ]
    rows = [row._asdict() for row in standings(games)]
    whole = {"plan": asdict(plan), "games": len(games), "standings": rows, "forfeits": forfeits}
    return json.dumps(whole, indent=2).splitlines()
