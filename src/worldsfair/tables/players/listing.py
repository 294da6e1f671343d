"""A player's home and a group's page. Neither replays a table."""

from collections.abc import Collection, Sequence

from worldsfair.tables.clock import AFTER_AN_OUTAGE, iso
from worldsfair.tables.players import record, standings
from worldsfair.tables.players.groups import MOST_OPEN_TABLES
from worldsfair.tables.players.shapes import Group, Me, TableSummary
from worldsfair.tables.store import Store
from worldsfair.tables.store.groups import StoredGroup
from worldsfair.tables.store.players import Listed, Player

PAGE = 100
GAMES_IN_A_RECORD = 1000


async def home(store: Store, player: Player, serving_since: float, page: int | None, open_only: bool) -> Me:
    """With None for the page, everything."""
    skip, most = (0, None) if page is None else (page * PAGE, PAGE + 1)
    tables = await store.players.tables(player.id, skip, most, open_only)
    is_cut, tables = len(tables) == most, tables[: most and PAGE]
    groups = await store.groups.of(player.id)
    outcomes = await store.players.outcomes(player.id, most and GAMES_IN_A_RECORD)
    friends = await store.players.names(record.friends_in(outcomes, player.id))
    known = await _known(store, [table for _, table in tables])
    return {
        "name": player.name,
        "tables": [
            {
                **_shown(table, known, serving_since),
                "seat": seat,
                "your_turn": table.summary["seats"][seat]["awaited"],
                "group": table.group if table.group in groups else None,
            }
            for seat, table in tables
        ],
        "next": (page or 0) + 1 if is_cut else None,
        "groups": [{"group": id, "name": name} for id, name in groups.items()],
        "record": record.record(outcomes, player.id, friends),
    }


async def group_page(
    store: Store, group: StoredGroup, player: Player, serving_since: float, page: int
) -> Group:
    under_way = [] if page else await store.groups.tables(group.id, False, 0, 2 * MOST_OPEN_TABLES)
    past = await store.groups.tables(group.id, True, page * PAGE, PAGE + 1)
    tables = under_way + past[:PAGE]
    known = await _known(store, tables)
    seats = await store.players.seats(player.id, [table.table for table in tables])
    return {
        "group": group.id,
        "name": group.name,
        "invite": group.invite,
        "members": [
            {"member": id, "name": name, "organiser": rank == 0, "you": id == player.id}
            for rank, (id, name) in enumerate(group.members.items())
        ],
        "tables": [
            {
                **_shown(table, known, serving_since),
                "seat": seats.get(table.table),
                "can_sit": table.summary["can_sit"] and table.table not in seats and not table.deleted,
                "deleted": table.deleted,
            }
            for table in tables
        ],
        "next": page + 1 if len(past) > PAGE else None,
        "standings": standings.shown(group.totals, group.members),
    }


async def _known(store: Store, tables: Sequence[Listed]) -> Collection[str]:
    return await store.players.names({id for table in tables for id in table.summary["players"] if id})


def _shown(table: Listed, known: Collection[str], serving_since: float) -> TableSummary:
    summary = table.summary
    deadline, grace = summary["deadline"], min(summary["clock"] or 0, AFTER_AN_OUTAGE)
    return {
        "table": table.table,
        "game": summary["game"],
        "status": summary["status"],
        "round": summary["round"],
        "seats": [
            {**seat, "name": None} if player and player not in known else seat
            for seat, player in zip(summary["seats"], summary["players"], strict=True)
        ],
        "result": summary["result"],
        "clock": summary["clock"],
        "deadline": iso(max(deadline, serving_since + grace)) if deadline else None,
        "created": iso(table.created),
        "updated": iso(table.updated),
        "deck": summary["deck"],
        "cards": summary["cards"],
        "marked": summary["marked"],
    }
