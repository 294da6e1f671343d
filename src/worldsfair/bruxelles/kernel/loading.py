"""The one way into the kernel: a position of the readable rules, checked, as compiled code checks none."""

from collections import Counter

from worldsfair.bruxelles import components
from worldsfair.bruxelles.brussels import Use
from worldsfair.bruxelles.cards import Free, Hire, Keep
from worldsfair.bruxelles.components import BRUGMANN, COLUMNS, PILE_SIZES, PLACES, ROUNDS, TRACKS
from worldsfair.bruxelles.edition import Edition
from worldsfair.bruxelles.kernel import codes as c
from worldsfair.bruxelles.kernel.arrays import padded, zeros
from worldsfair.bruxelles.kernel.position import Position
from worldsfair.bruxelles.kernel.tables import BONUS_NAMES, CARD_NAMES, Tables
from worldsfair.bruxelles.majorities import Column, Jail
from worldsfair.bruxelles.state import Architect, State
from worldsfair.bruxelles.steps import Question
from worldsfair.bruxelles.turns import Turn
from worldsfair.core.checks import whole
from worldsfair.core.errors import UserError

CARD = {name: number for number, name in enumerate(CARD_NAMES)}
QUESTIONS = ("turn", "sell", "build", "hire", "exhibit", "keep", "free", "use", "choose", "jail")
MOST = 10_000
"""Of VP or BEF: far more than a game can give."""

_tables: list[Tables] = []


def tables_for(edition: Edition) -> Tables:
    """The last few are kept, as a bot is asked about the same edition again and again."""
    for tables in _tables:
        if tables.edition.recorded == edition.recorded:
            return tables
    tables = Tables(edition)
    _tables[:] = [tables, *_tables[:7]]
    return tables


def opening(players: int, first: int, edition: Edition) -> Position:
    """A game before its first chance move."""
    whole("players", players, 2, c.SEATS)
    position = _seated(State.set_up(players, first, edition))
    position.lay_out()
    return position


def position_of(state: State) -> Position:
    """A position in which a seat is to move. One that the rules could not lead to may raise a UserError."""
    position = _seated(state)
    _lay_grid(state, position)
    _ask(state, position)
    return position


def _require(holds: object, what: str) -> None:
    if not holds:
        raise UserError(f"This is not a position of Bruxelles 1897: {what}.")


def _copies(cards: list[str]) -> list[int]:
    copies = zeros(c.CARDS)
    for card in cards:
        copies[CARD[card]] += 1
    return copies


def _bits(cards: list[str]) -> int:
    return sum({1 << CARD[card] for card in cards})


def _seated(state: State) -> Position:
    players, tables = state.players, tables_for(state.edition)
    position = Position(tables)
    position.players = whole("players", len(players), 2, c.SEATS)
    position.round = whole("round", state.round, 1, ROUNDS)
    position.first = whole("first", state.first, 0, len(players) - 1)
    _check_cards(state)
    position.passed = sum(bool(player.passed) << seat for seat, player in enumerate(players))
    position.expo = next((seat for seat, player in enumerate(players) if player.expo), c.NOTHING)
    position.vp = padded([whole("vp", player.vp, -MOST, MOST) for player in players], c.SEATS)
    position.bef = padded([whole("bef", player.bef, 0, MOST) for player in players], c.SEATS)
    markers = [whole(track, p.markers[track], 0, c.TRACK_SPACES - 1) for p in players for track in TRACKS]
    position.markers = padded(markers, c.SEATS * c.TRACKS)
    owned = [n for p in players for n in _copies(p.artworks + p.materials + p.houses + p.nobles)]
    position.owned = padded(owned, c.SEATS * c.CARDS)
    held = [n for p in players for n in (len(p.artworks), len(p.materials), len(p.houses), len(p.nobles) - 1)]
    position.held = padded(held, c.SEATS * c.PILES)
    position.untapped = padded([_bits(p.nobles) & ~_bits(p.tapped) for p in players], c.SEATS)
    position.deck = _copies([card for pile in PILE_SIZES for card in state.piles[pile]])
    position.deck_size = [len(state.piles[pile]) for pile in PILE_SIZES]
    position.discards = _copies([card for pile in PILE_SIZES for card in state.discards[pile]])
    bundles = [[tables.bundle(cards) for cards in _architects(state, seat)] for seat in range(len(players))]
    position.hand, position.prison, position.placed, position.in_brussels = [
        padded(list(by_seat), c.SEATS) for by_seat in zip(*bundles, strict=True)
    ]
    return position


def _architects(state: State, seat: int) -> list[list[str]]:
    player = state.players[seat]
    placed = [
        str(card.card) for card in state.grid.values() if isinstance(card, Architect) and card.seat == seat
    ]
    groups = [player.hand, player.prison, placed, state.cards_in_brussels(seat)]
    together = sorted(card for cards in groups for card in cards)
    _require(together == list(state.edition.architects), f"seat {seat} has other than its Architect cards")
    return groups


def _check_cards(state: State) -> None:
    pile_of = state.edition.pile_of
    loose = [card for card in state.grid.values() if isinstance(card, str)]
    loose += [*state.offer, *filter(None, [state.taken])]
    _require(all(card in CARD and card != BRUGMANN for card in loose), "a card is unknown")
    elsewhere = Counter(pile_of.get(card) for card in loose)
    for player in state.players:
        _require(BRUGMANN in player.nobles, "a seat lacks Brugmann")
        _require(len(set(player.nobles)) == len(player.nobles), "a seat has a Noble twice")
    for pile, size in PILE_SIZES.items():
        cards = state.piles[pile] + state.discards[pile]
        cards += [c for p in state.players for c in getattr(p, pile) if (pile, c) != ("nobles", BRUGMANN)]
        _require(all(pile_of.get(card) == pile for card in cards), f"another card is among the {pile}")
        _require(len(cards) + elsewhere[pile] <= size, f"there are more {pile} than in the box")


def _lay_grid(state: State, position: Position) -> None:
    names = components.spaces(position.players)
    neutral = components.NEUTRAL_SPACES if position.players == 2 else ()
    _require(state.grid.keys() == set(names), "the grid is not dealt")
    grid, spaces, totals = zeros(c.SPACES), zeros(c.SEATS + 1), zeros((c.SEATS + 1) * c.COLUMNS)
    for space, name in enumerate(names):
        card = state.grid[name]
        is_neutral = isinstance(card, Architect) and card.seat is None
        _require(is_neutral == (name in neutral), "a neutral card is out of place")
        if isinstance(card, str):
            grid[space] = CARD[card]
            position.open |= 1 << space
        else:
            owner = c.NEUTRAL if card.seat is None else whole("seat", card.seat, 0, position.players - 1)
            spaces[owner] |= 1 << space
            totals[owner * c.COLUMNS + space % c.COLUMNS] += whole("value", card.value, 1, c.HIGHEST_VALUE)
    position.grid, position.spaces, position.totals = grid, spaces, totals
    bonuses = [state.bonuses.get(column, "") for column in COLUMNS]
    _require(sorted(bonuses) == sorted(BONUS_NAMES), "the Bonus cards are not laid")
    position.bonuses = [BONUS_NAMES.index(bonus) for bonus in bonuses]
    position.visits = [min(len(state.visits[place]), c.SIZES) for place in PLACES]


def _ask(state: State, position: Position) -> None:
    """The kernel has no agenda: a few fields say what is still due."""
    step, last_seat = state.agenda[-1] if state.agenda else None, position.players - 1
    if not isinstance(step, Question):
        raise UserError("No seat is to move in this position.")
    _require(step.moves(state), "the question has no answer")
    position.phase = c.TURN + QUESTIONS.index(step.name)
    position.seat = position.turn = whole("seat", step.seat, 0, last_seat)
    counting = all(player.passed for player in state.players)
    _require(
        isinstance(step, Free | Jail) if counting else not isinstance(step, Jail), "a step is out of turn"
    )
    _require(counting or not state.players[step.seat].passed, "a seat that has passed is asked")
    if counting:
        position.cursor = max(c.COLUMNS - sum(isinstance(later, Column) for later in state.agenda), 0)
        for later in state.agenda[:-1]:
            if isinstance(later, Free | Jail) and later.name == step.name and later.moves(state):
                position.waiting |= 1 << whole("seat", later.seat, 0, last_seat)
        position.waiting &= ~(1 << step.seat)
    for later in state.agenda:
        if isinstance(later, Turn) and step.name == "exhibit":
            position.turn = (whole("seat", later.seat, 0, last_seat) - 1) % position.players
        elif isinstance(later, Use) and step.name in ("use", "keep", "free") and not counting:
            position.uses = whole("uses", later.left, 0, MOST)
    if step.name == "exhibit":
        position.shown = _bits(state.shown)
    if isinstance(step, Keep):
        piles = {state.edition.pile_of.get(card) for card in state.offer}
        _require(len(state.offer) <= 2 and len(piles) == 1 and None not in piles, "the offer is no draw")
        position.offer = [*[CARD[card] for card in state.offer], c.NOTHING][:2]
    if step.name == "build" or any(isinstance(later, Hire) for later in state.agenda):
        pile = "houses" if step.name == "build" else "nobles"
        _require(state.edition.pile_of.get(state.taken or "") == pile, "the card in question is missing")
        _require(step.name in ("build", "hire", "keep", "free") and not counting, "a step is out of turn")
        position.taken = CARD[state.taken or ""]
        _require(
            step.name != "hire" or state.taken not in state.players[step.seat].nobles,
            "a Noble is hired twice",
        )
