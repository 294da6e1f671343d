from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from worldsfair.core.checks import whole, wholes
from worldsfair.core.editions import Editions, Values
from worldsfair.core.errors import UserError
from worldsfair.core.messages import Message

PLAYERS = range(3, 7)
LOWEST_ROW = -12
HIGHEST_ROW = 12


@dataclass(frozen=True)
class Edition:
    rings: tuple[int, ...]
    rings_with_three: tuple[int, ...]
    item: int
    start: int
    start_when_hard: int
    redraws: tuple[int, ...]
    hunts: tuple[int, ...]
    hunt_tokens: Mapping[str, int]
    recorded: Values | None

    def ring_rows(self, players: int) -> tuple[int, ...]:
        return self.rings_with_three if players == 3 else self.rings

    def smallest_deck(self, players: int) -> int:  # P1
        return players * (self.ring_rows(players)[-1] + 1) + slot_count(players)


def slot_count(players: int) -> int:  # P6
    return players + (2 if players <= 4 else 1)


def _build(values: Values, recorded: Values | None) -> Edition:
    board, beast = values["board"], values["beast"]
    edition = Edition(
        rings=_rows("board.rings", board["rings"], 1),
        rings_with_three=_rows("board.rings_with_three", board["rings_with_three"], 1),
        item=whole("board.item", board["item"], 1, HIGHEST_ROW),
        start=whole("beast.start", beast["start"], LOWEST_ROW, -1),
        start_when_hard=whole("beast.start_when_hard", beast["start_when_hard"], LOWEST_ROW, -1),
        redraws=_rows("beast.redraws", beast["redraws"], LOWEST_ROW),
        hunts=_rows("beast.hunts", beast["hunts"], LOWEST_ROW),
        hunt_tokens={
            face: whole(f"hunt_tokens.{face}", n, 0, 12) for face, n in values["hunt_tokens"].items()
        },
        recorded=recorded,
    )
    if not edition.rings or not edition.rings_with_three:
        raise UserError(
            Message("no_ring_rows", "board.rings and board.rings_with_three must each hold at least one row.")
        )
    if edition.item in edition.rings + edition.rings_with_three:
        raise UserError(
            Message("item_on_ring", "board.item is on row {row}, which holds a Ring.", row=edition.item)
        )
    if set(edition.redraws) & set(edition.hunts):
        raise UserError(
            Message("events_share_row", "beast.redraws and beast.hunts share a row, and a row has one Event.")
        )
    if sum(edition.hunt_tokens.values()) < len(edition.hunts):
        raise UserError(
            Message("too_few_hunt_tokens", "hunt_tokens must hold a token for each row of beast.hunts.")
        )
    return edition


def _rows(name: str, value: object, lowest: int) -> tuple[int, ...]:
    rows = wholes(name, value, lowest, HIGHEST_ROW)
    if len(set(rows)) != len(rows):
        raise UserError(Message("row_repeated", "{name} names a row twice.", name=name))
    return tuple(sorted(rows))


EDITIONS = Editions(Path(__file__).with_name("edition.toml"), _build)
