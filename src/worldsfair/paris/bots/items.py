"""When a team of bots spends its Item, and on what (P10)."""

from worldsfair.core.game import View
from worldsfair.paris.bots.assignment import Grid
from worldsfair.paris.bots.remarks import Choice, name


def use(view: View, chances: Grid) -> Choice | None:
    """Needs every token placed."""
    marks = view["marks"]
    doubtful = min(range(len(marks)), key=lambda seat: chances[seat][marks[seat] - 1])
    whose = name(view, doubtful)
    match view["item"]:
        case "map":
            return _map(view)
        case "trap":
            spare = [slot for slot in range(1, len(view["slots"]) + 1) if slot not in marks]
            slot = min(spare, key=lambda slot: sum(row[slot - 1] for row in chances))
            return Choice(f"trap {slot}", f"Card {slot} fits nobody, so I am setting the Trap there.")
        case "duck":
            return Choice(
                f"duck {doubtful}", f"I am least sure of the card for {whose}. Let us ask the Duck."
            )
        case "cube":
            return Choice(f"cube {marks[doubtful]}", f"I doubt the token for {whose}. Let us try the Cube.")
        case "binoculars":
            return Choice("binoculars", "Let us rule a card out with the Binoculars.")
        case "simon":
            return Choice("simon", "Let us ask Simon how many we have right.")
    return None


def _map(view: View) -> Choice | None:
    rows = [player["row"] for player in view["players"]]
    first, last = rows.index(max(rows)), rows.index(min(rows))
    if rows[first] + 1 == view["board"]["rings"][-1]:
        return Choice(f"map {first}", f"The Map takes {name(view, first)} to the last Ring!")
    stride = 2 if view["beast"] + 1 in view["board"]["hunts"] else 1
    if rows[last] <= view["beast"] + stride:
        return Choice(f"map {last}", f"The Beast is close, so I am using the Map for {name(view, last)}.")
    return None
