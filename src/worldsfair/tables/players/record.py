"""One player's results, added up."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from worldsfair.games import GAMES
from worldsfair.tables.players.outcome import Entrant, Outcome
from worldsfair.tables.players.shapes import PlayerRecord

BEST_SHOWN, FRIENDS_SHOWN = 3, 30


def friends_in(outcomes: Sequence[Outcome], player: str) -> list[str]:
    """Those met most often."""
    met = Counter(id for one in outcomes for other in one["entrants"] if (id := other["player"]))
    return [id for id, _ in met.most_common(FRIENDS_SHOWN + 1) if id != player]


def record(outcomes: Sequence[Outcome], player: str, friends: Mapping[str, str]) -> PlayerRecord:
    """`friends` has each one's name."""
    games: defaultdict[str, list[Entrant]] = defaultdict(list)
    levels: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    meetings: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for outcome in outcomes:
        game, entrants = outcome["game"], outcome["entrants"]
        own = next(one for one in entrants if one["player"] == player)
        games[game].append(own)
        for level in {one["level"] for one in entrants if one["level"]}:
            levels[game, level].append(own["place"] == 1)
        for other in entrants:
            if (id := other["player"]) and id in friends:
                # Partners are ahead together at place 1, and behind at 2.
                lead = 3 - 2 * own["place"] if GAMES[game].cooperative else other["place"] - own["place"]
                meetings[game, id].append(lead)
    return {
        "games": [
            {
                "game": game,
                "games": len(played),
                "wins": sum(one["place"] == 1 for one in played),
                "best": sorted((one["score"] for one in played if one["score"] is not None), reverse=True)[
                    :BEST_SHOWN
                ],
            }
            for game, played in sorted(games.items())
        ],
        "levels": [
            {"game": game, "level": level, "games": len(won), "wins": sum(won)}
            for (game, level), won in sorted(levels.items())
        ],
        "friends": [
            {
                "game": game,
                "name": friends[id],
                "games": len(leads),
                "wins": sum(lead > 0 for lead in leads),
                "losses": sum(lead < 0 for lead in leads),
            }
            for (game, id), leads in sorted(meetings.items(), key=lambda item: -len(item[1]))
        ],
    }
