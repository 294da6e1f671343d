"""When a team of bots spends its Item, and on what (P10)."""

from worldsfair.paris.bots.play.assignment import Grid
from worldsfair.paris.bots.telling.remarks import Choice, say
from worldsfair.paris.shapes import ParisView


def use(view: ParisView, chances: Grid) -> Choice | None:
    """Needs every token placed."""
    marks = [slot for slot in view["marks"] if slot]
    doubtful = min(range(len(marks)), key=lambda seat: chances[seat][marks[seat] - 1])
    match view["item"]:
        case "map":
            return _map(view)
        case "trap":
            spare = [slot for slot in range(1, len(view["slots"]) + 1) if slot not in marks]
            slot = min(spare, key=lambda slot: sum(row[slot - 1] for row in chances))
            return Choice(f"trap {slot}", say(view, "trap", slot=slot))
        case "duck":
            return Choice(f"duck {doubtful}", say(view, "duck", doubtful))
        case "cube":
            return Choice(f"cube {marks[doubtful]}", say(view, "cube", doubtful))
        case "binoculars":
            return Choice("binoculars", say(view, "binoculars"))
        case "simon":
            return Choice("simon", say(view, "simon"))
    return None


def _map(view: ParisView) -> Choice | None:
    rows = [player["row"] for player in view["players"]]
    first, last = rows.index(max(rows)), rows.index(min(rows))
    if rows[first] + 1 == view["board"]["rings"][-1]:
        return Choice(f"map {first}", say(view, "map_wins", first))
    stride = 2 if view["beast"] + 1 in view["board"]["hunts"] else 1
    if rows[last] <= view["beast"] + stride:
        return Choice(f"map {last}", say(view, "map_saves", last))
    return None
