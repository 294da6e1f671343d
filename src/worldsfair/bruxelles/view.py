"""The table as a seat sees it. Nothing is hidden, so a view also rebuilds the position."""

import pickle
from typing import Any

from worldsfair.bruxelles import standings
from worldsfair.bruxelles.brussels import PARK_PILES, Choose, cards_needed
from worldsfair.bruxelles.cards import Build
from worldsfair.bruxelles.components import FIRST_PASS_BEF, LATER_PASS_BEF, MONEY, spaces
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.payments import can_pay, payments, variety
from worldsfair.bruxelles.state import Architect, Player, State, Visit
from worldsfair.bruxelles.steps import STEPS, Question
from worldsfair.core.game import Entry, View

CARD_LISTS = ("hand", "prison", "artworks", "materials", "houses", "nobles", "tapped")


def view(state: State, seat: int | None) -> View:
    own: View = pickle.loads(pickle.dumps(peek(state, seat)))  # Far faster than deepcopy.
    return own


def peek(state: State, seat: int | None) -> View:
    """The view, made of the state's own parts."""
    prompt = _prompt(state)
    return {
        "game": "bruxelles",
        "seat": seat,
        "round": state.round,
        "to_act": [prompt["seat"]] if prompt else [],
        "prompt": prompt,
        **board(state),
        "offer": state.offer,
        "taken": state.taken,
        "shown": state.shown,
        "pool": state.pool,
        "piles": state.piles,
        "discards": state.discards,
        "agenda": [{"step": step.name, **vars(step)} for step in reversed(state.agenda)],
        "tracks": {track: list(worth) for track, worth in state.edition.tracks.items()},
        "bottom_halves": state.edition.bottom_halves,
        "edition": state.edition.recorded,
    }


def board(state: State) -> dict[str, Any]:
    """The players, the grid and Brussels, with who leads where."""
    players = len(state.players)
    grid: dict[str, str | dict[str, int | None]] = {}
    placed: list[dict[str, str | None]] = [{} for _ in state.players]
    for space in spaces(players):
        card = state.grid.get(space)
        if isinstance(card, Architect):
            grid[space] = {"seat": card.seat, "value": card.value}
            if card.seat is not None:
                placed[card.seat][space] = card.card
        elif card:
            grid[space] = card
    return {
        "first": state.first,
        "players": [_player(state, number, placed[number]) for number in range(players)],
        "grid": grid,
        "bonuses": state.bonuses,
        "brussels": {
            place: {
                "takes": cards_needed(state, place),
                "visits": [{"seat": visit.seat, "cards": list(visit.cards)} for visit in visits],
            }
            for place, visits in state.visits.items()
        },
        "standings": standings.everywhere(state),
    }


def log(state: State, since: int = 0) -> list[Entry]:
    """The table that `majorities` keeps is described only now, since most games' logs are never read."""
    for number in range(len(state.log))[since:]:
        if "table" in (entry := state.log[number]):
            state.log[number] = {"key": entry["key"], "round": entry["round"], **board(entry["table"])}
    return state.log[since:]


def state_from(seen: View) -> State:
    """The position that a view shows, for a bot to think ahead in."""
    agenda = [dict(step) for step in reversed(seen["agenda"])]
    return State(
        edition=EDITIONS.make(seen["edition"]),
        players=[
            Player(
                **{key: player[key] for key in ("vp", "bef", "passed", "expo")},
                **{key: player[key].copy() for key in (*CARD_LISTS, "markers", "sheet")},
            )
            for player in seen["players"]
        ],
        first=seen["first"],
        piles={pile: list(cards) for pile, cards in seen["piles"].items()},
        discards={pile: list(cards) for pile, cards in seen["discards"].items()},
        round=seen["round"],
        grid={space: _grid_card(seen, space) for space in seen["grid"]},
        bonuses=dict(seen["bonuses"]),
        visits={
            place: [Visit(visit["seat"], tuple(visit["cards"])) for visit in there["visits"]]
            for place, there in seen["brussels"].items()
        },
        pool=list(seen["pool"]),
        offer=list(seen["offer"]),
        taken=seen["taken"],
        shown=list(seen["shown"]),
        agenda=[STEPS[step.pop("step")](**step) for step in agenda],
    )


def _grid_card(seen: View, space: str) -> str | Architect:
    card = seen["grid"][space]
    if isinstance(card, str):
        return card
    seat = card["seat"]
    return Architect(seat, card["value"], None if seat is None else seen["players"][seat]["placed"][space])


def _player(state: State, seat: int, placed: dict[str, str | None]) -> dict[str, Any]:
    player = state.players[seat]
    return {
        "vp": player.vp,
        "bef": player.bef,
        "architecture": state.track_value(seat, "architecture"),
        "nobility": state.track_value(seat, "nobility"),
        "prestige": state.track_value(seat, "prestige"),
        "hand": player.hand,
        "prison": player.prison,
        "artworks": player.artworks,
        "materials": player.materials,
        "houses": player.houses,
        "nobles": player.nobles,
        "tapped": player.tapped,
        "passed": player.passed,
        "expo": player.expo,
        "markers": player.markers,
        "placed": placed,
        "sheet": player.sheet,
    }


def _prompt(state: State) -> dict[str, Any] | None:
    step = state.agenda[-1] if state.agenda else None
    if not isinstance(step, Question):
        return None
    prompt = {"key": step.name, **vars(step)}
    if isinstance(step, Build):
        player = state.players[step.seat]
        number = len(player.houses) + 1
        prompt["materials"] = number
        prompt["payments"] = [
            {"cards": list(cards), "vp": variety(cards, number)}
            for cards in payments(player.materials, number)
        ]
    elif step.name == "turn":
        prompt["pass_bef"] = LATER_PASS_BEF if any(p.passed for p in state.players) else FIRST_PASS_BEF
        prompt["cautions"] = _cautions(state, state.players[step.seat])
    elif isinstance(step, Choose):
        prompt["barred"] = _barred(state, step)
    return prompt


def _cautions(state: State, player: Player) -> dict[str, str]:
    """The spaces and places that would give this player less than they seem to, each with the reason."""
    cautions = {}
    for space, card in state.grid.items():
        if not isinstance(card, str):
            continue
        if card == MONEY and not player.artworks:
            cautions[space] = "no_artwork"
        elif card == MONEY and len(player.artworks) == 1:
            cautions[space] = "only_artwork"
        elif card in player.nobles:
            cautions[space] = "already_hired"
        elif state.edition.pile_of.get(card) == "houses" and not can_pay(
            player.materials, len(player.houses) + 1
        ):
            cautions[space] = "no_materials"
    if len(player.tapped) == len(player.nobles):
        cautions["hall"] = "all_tapped"
    return cautions


def _barred(state: State, step: Choose) -> dict[str, str]:
    """The Park's actions that cannot be chosen, each with the reason."""
    reasons = {
        action: "no_materials" if state.can_draw(pile) else "no_cards" for action, pile in PARK_PILES.items()
    }
    reasons["sale"] = "no_artwork"
    answers = set(step.answers(state))
    return {action: reason for action, reason in reasons.items() if f"choose {action}" not in answers}
