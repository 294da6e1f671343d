"""A view of Bruxelles in 80 columns. Cards and places are spelled as they are in moves."""

import textwrap
from collections.abc import Iterable, Sequence

from worldsfair.bruxelles.components import COLUMNS, PLACES, ROUNDS, TRACKS, rows
from worldsfair.bruxelles.shapes.view import BruxellesPlayer, BruxellesStanding, BruxellesView

WIDTH = 80
MARGIN = 10
CELL = 17
TOP_HALVES: dict[str, str] = {track: f"{track.title()} up" for track in TRACKS} | {"pardon": "free a card"}
BOTTOM_HALVES = {
    "houses": "2 VP/House kind",
    "nobles": "2 VP/Noble",
    "artworks": "2 VP/art colour",
    "money": "3 VP/2 BEF",
}


def draw(view: BruxellesView, names: Sequence[str]) -> str:
    heading = f"Round {view['round']} of {ROUNDS}. First player: {names[view['first']]}."
    if view["to_act"]:
        heading += f" To move: {names[view['to_act'][0]]}."
    players = [line for seat, name in enumerate(names) for line in _player(view["players"][seat], name)]
    parts = [[heading], _grid(view, names), _brussels(view, names), players, _in_play(view)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _row(label: str, cells: Iterable[str]) -> str:
    return (label.ljust(MARGIN) + "".join(cell.ljust(CELL) for cell in cells)).rstrip()


def _grid(view: BruxellesView, names: Sequence[str]) -> list[str]:
    rule = "-" * (MARGIN + CELL * len(COLUMNS))
    lines = [_row("", COLUMNS), rule]
    for row in range(1, rows(len(names)) + 1):
        lines.append(_row(f"{row:>{MARGIN - 3}}", (_space(view, f"{c}{row}", names) for c in COLUMNS)))
    bonuses = [view["bonuses"].get(column) for column in COLUMNS]
    lines += [rule, _row("Bonus", (TOP_HALVES[bonus] if bonus else "" for bonus in bonuses))]
    if view["round"] == ROUNDS:
        halves = (BOTTOM_HALVES[view["bottom_halves"][bonus]] if bonus else "" for bonus in bonuses)
        lines.append(_row("At end", halves))
    return [*lines, _row("Leader", (_leader(view["standings"]["columns"][c], names) for c in COLUMNS))]


def _space(view: BruxellesView, space: str, names: Sequence[str]) -> str:
    card = view["grid"].get(space, "")
    if isinstance(card, str):
        return card
    return f"[{'neutral' if card['seat'] is None else names[card['seat']]}: {card['value']}]"


def _leader(standing: BruxellesStanding, names: Sequence[str]) -> str:
    leaders = standing["leaders"]
    if not leaders:
        return f"neutral: {standing['neutral']}" if standing["neutral"] else "-"
    who = names[leaders[0]] if len(leaders) == 1 else f"{len(leaders)} tied"
    return f"{who}: {standing['totals'][leaders[0]]}"


def _brussels(view: BruxellesView, names: Sequence[str]) -> list[str]:
    lines = []
    for place in PLACES:
        there = view["brussels"][place]
        visits = " ".join(
            f"[{names[visit['seat']]}: {' '.join(visit['cards'])}]" for visit in there["visits"]
        )
        takes = "1 card " if there["takes"] == 1 else f"{there['takes']} cards"
        lines += _wrapped(place, f"takes {takes}  {visits}")
    return lines


def _player(player: BruxellesPlayer, name: str) -> list[str]:
    tracks = "  ".join(f"{track.title()} {player[track]}" for track in TRACKS)
    status = "  (passed)" * player["passed"] + "  (expo)" * player["expo"]
    lines = _wrapped(name, f"{player['vp']} VP  {player['bef']} BEF  {tracks}{status}")
    nobles = [f"{noble}(tapped)" if noble in player["tapped"] else noble for noble in player["nobles"]]
    lines += _wrapped(
        "", f"hand: {' '.join(player['hand']) or '-'}   prison: {' '.join(player['prison']) or '-'}"
    )
    return lines + _wrapped(
        "", "owns: " + " ".join([*nobles, *player["artworks"], *player["materials"], *player["houses"]])
    )


def _in_play(view: BruxellesView) -> list[str]:
    lines = []
    for label, cards in (
        ("Taken", [view["taken"] or ""]),
        ("Drawn", view["offer"]),
        ("Shown", view["shown"]),
    ):
        if any(cards):
            lines += _wrapped(label, " ".join(cards))
    return lines


def _wrapped(label: str, text: str) -> list[str]:
    return textwrap.wrap(
        text,
        WIDTH,
        initial_indent=f"{label} ".ljust(MARGIN),
        subsequent_indent=" " * (MARGIN + 6),
        break_on_hyphens=False,
    )
