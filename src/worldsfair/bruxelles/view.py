"""The table as a seat sees it. Nothing is hidden, so a view also rebuilds the position."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from worldsfair.bruxelles import standings
from worldsfair.bruxelles.brussels import PARK_PILES, Choose, Use, cards_after
from worldsfair.bruxelles.cards import Build, Hire
from worldsfair.bruxelles.components import (
    FIRST_PASS_BEF,
    LATER_PASS_BEF,
    MONEY,
    PILE_SIZES,
    PLACES,
    TRACKS,
    spaces,
)
from worldsfair.bruxelles.edition import EDITIONS
from worldsfair.bruxelles.payments import can_pay, payments, variety
from worldsfair.bruxelles.shapes.log import BruxellesEntry
from worldsfair.bruxelles.shapes.view import (
    Barred,
    BruxellesArchitect,
    BruxellesBlock,
    BruxellesBoard,
    BruxellesBottomHalves,
    BruxellesMarkers,
    BruxellesPayment,
    BruxellesPiles,
    BruxellesPlace,
    BruxellesPlaces,
    BruxellesPlayer,
    BruxellesPrompt,
    BruxellesStanding,
    BruxellesView,
    Caution,
    PlainQuestion,
)
from worldsfair.bruxelles.state import STEPS, Architect, Player, State, Visit
from worldsfair.bruxelles.steps import Question


def view(state: State, seat: int | None) -> BruxellesView:
    own: BruxellesView = pickle.loads(pickle.dumps(peek(state, seat)))  # Far faster than deepcopy.
    return own


def peek(state: State, seat: int | None) -> BruxellesView:
    """The view, made of the state's own parts."""
    prompt, tracks = _prompt(state), state.edition.tracks
    return {
        "game": "bruxelles",
        "seat": seat,
        "to_act": [prompt["seat"]] if prompt else [],
        "prompt": prompt,
        **board(state),  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "offer": state.offer,
        "taken": state.taken,
        "shown": state.shown,
        "pool": state.pool,
        "piles": cast(BruxellesPiles, state.piles),
        "discards": cast(BruxellesPiles, state.discards),
        "agenda": [{"step": step.name, **vars(step)} for step in reversed(state.agenda)],
        "tracks": {
            "architecture": list(tracks["architecture"]),
            "nobility": list(tracks["nobility"]),
            "prestige": list(tracks["prestige"]),
        },
        "bottom_halves": cast(BruxellesBottomHalves, state.edition.bottom_halves),
        "edition": state.edition.recorded,
    }


def board(state: State) -> BruxellesBoard:
    """The players, the grid and Brussels, with who leads where."""
    order, visits = state.clockwise(state.first), state.visits
    grid, placed, columns, blocks = _grid(order, tuple(state.grid.items()))
    brussels, crowd = _brussels(
        order, tuple(visits["exchange"]), tuple(visits["hall"]), tuple(visits["park"])
    )
    return {
        "round": state.round,
        "first": state.first,
        "players": [_player(state, seat, own) for seat, own in enumerate(placed)],
        "grid": grid,
        "bonuses": state.bonuses,
        "brussels": brussels,
        "standings": {"columns": columns, "blocks": blocks, "brussels": crowd},
    }


class ShownGrid(NamedTuple):
    cards: dict[str, str | BruxellesArchitect]
    placed: list[dict[str, str | None]]
    """By seat."""
    columns: dict[str, BruxellesStanding]
    blocks: list[BruxellesBlock]


@lru_cache(maxsize=256)
def _grid(order: Sequence[int], cards: tuple[tuple[str, str | Architect], ...]) -> ShownGrid:
    """Half of all moves leave the grid alone, and a patch skips what is still the same object."""
    at = dict(cards)
    grid: dict[str, str | BruxellesArchitect] = {}
    placed: list[dict[str, str | None]] = [{} for _ in order]
    for space in spaces(len(order)):
        card = at.get(space)
        if isinstance(card, Architect):
            grid[space] = {"seat": card.seat, "value": card.value}
            if card.seat is not None:
                placed[card.seat][space] = card.card
        elif card:
            grid[space] = card
    return ShownGrid(grid, placed, *standings.on_the_grid(order, cards))


def log(state: State, since: int = 0) -> list[BruxellesEntry]:
    """The table that `majorities` keeps is described only now, since most games' logs are never read."""
    for number in range(len(state.log))[since:]:
        if isinstance(table := state.log[number], State):
            state.log[number] = {"key": "majorities", **board(table)}
    return cast(list[BruxellesEntry], state.log[since:])


def state_from(seen: BruxellesView) -> State:
    """The position that a view shows, for a bot to think ahead in."""
    agenda = [dict(step) for step in reversed(seen["agenda"])]
    return State(
        edition=EDITIONS.make(seen["edition"]),
        players=[_player_from(player) for player in seen["players"]],
        first=seen["first"],
        piles={pile: list(seen["piles"][pile]) for pile in PILE_SIZES},
        discards={pile: list(seen["discards"][pile]) for pile in PILE_SIZES},
        round=seen["round"],
        grid={space: _grid_card(seen, space) for space in seen["grid"]},
        bonuses=dict(seen["bonuses"]),
        visits={
            place: [
                Visit(visit["seat"], tuple(visit["cards"])) for visit in seen["brussels"][place]["visits"]
            ]
            for place in PLACES
        },
        pool=list(seen["pool"]),
        offer=list(seen["offer"]),
        taken=seen["taken"],
        shown=list(seen["shown"]),
        agenda=[STEPS[str(step.pop("step"))](**step) for step in agenda],
    )


def _player_from(seen: BruxellesPlayer) -> Player:
    return Player(
        bef=seen["bef"],
        hand=seen["hand"].copy(),
        prison=seen["prison"].copy(),
        vp=seen["vp"],
        markers={track: seen["markers"][track] for track in TRACKS},
        artworks=seen["artworks"].copy(),
        materials=seen["materials"].copy(),
        houses=seen["houses"].copy(),
        nobles=seen["nobles"].copy(),
        tapped=seen["tapped"].copy(),
        passed=seen["passed"],
        expo=seen["expo"],
        sheet=seen["sheet"].copy(),
    )


def _grid_card(seen: BruxellesView, space: str) -> str | Architect:
    card = seen["grid"][space]
    if isinstance(card, str):
        return card
    seat = card["seat"]
    return Architect(seat, card["value"], None if seat is None else seen["players"][seat]["placed"][space])


@lru_cache(maxsize=256)
def _brussels(
    order: Sequence[int], exchange: Sequence[Visit], hall: Sequence[Visit], park: Sequence[Visit]
) -> tuple[BruxellesPlaces, BruxellesStanding]:
    crowd = standings.of_visits(order, (exchange, hall, park)).as_data()
    return {"exchange": _place(exchange), "hall": _place(hall), "park": _place(park)}, crowd


def _place(visits: Sequence[Visit]) -> BruxellesPlace:
    return {
        "takes": cards_after(visits),
        "visits": [{"seat": visit.seat, "cards": list(visit.cards)} for visit in visits],
    }


def _player(state: State, seat: int, placed: dict[str, str | None]) -> BruxellesPlayer:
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
        "markers": cast(BruxellesMarkers, player.markers),
        "placed": placed,
        "sheet": player.sheet,
    }


def _prompt(state: State) -> BruxellesPrompt | None:
    step = state.agenda[-1] if state.agenda else None
    if not isinstance(step, Question):
        return None
    seat, player = step.seat, state.players[step.seat]
    if step.name == "turn":
        bef = LATER_PASS_BEF if any(p.passed for p in state.players) else FIRST_PASS_BEF
        return {"key": "turn", "seat": seat, "pass_bef": bef, "cautions": _cautions(state, player)}
    if isinstance(step, Build):
        number = len(player.houses) + 1
        ways: list[BruxellesPayment] = [
            {"cards": list(cards), "vp": variety(cards, number)}
            for cards in payments(player.materials, number)
        ]
        return {"key": "build", "seat": seat, "card": step.card, "materials": number, "payments": ways}
    if isinstance(step, Hire):
        return {"key": "hire", "seat": seat, "card": step.card}
    if isinstance(step, Use):
        return {"key": "use", "seat": seat, "left": step.left}
    if isinstance(step, Choose):
        return {"key": "choose", "seat": seat, "barred": _barred(state, step)}
    return {"key": cast(PlainQuestion, step.name), "seat": seat}


def _cautions(state: State, player: Player) -> dict[str, Caution]:
    """The spaces and places that would give this player less than they seem to, each with the reason."""
    cautions: dict[str, Caution] = {}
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


def _barred(state: State, step: Choose) -> dict[str, Barred]:
    """The Park's actions that cannot be chosen, each with the reason."""
    reasons: dict[str, Barred] = {
        action: "no_materials" if state.can_draw(pile) else "no_cards" for action, pile in PARK_PILES.items()
    }
    reasons["sale"] = "no_artwork"
    answers = set(step.answers(state))
    return {action: reason for action, reason in reasons.items() if f"choose {action}" not in answers}
