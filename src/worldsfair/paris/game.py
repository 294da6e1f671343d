from collections.abc import Sequence

from worldsfair.core.checks import brief, is_whole, whole, with_defaults
from worldsfair.core.errors import UserError
from worldsfair.core.game import CHANCE, Game, Mover, Talk
from worldsfair.core.messages import Message
from worldsfair.paris import moves, narration, pairing, view
from worldsfair.paris.edition import Edition
from worldsfair.paris.shapes import ParisEntry, ParisResult, ParisView
from worldsfair.paris.state import Phase

STANDARD_CARDS = 84
MOST_CARDS = 10_000
INVESTIGATING = (Phase.INVESTIGATION, Phase.SHOW, Phase.SWAP)
# A Pairing shows the Rings to the team and the team's chat to its maker; the Vortex lets the Beast step.
REVEALING = ("pair", "show", "swap", "leave", "duck", "simon", "become")


class Paris(Game[ParisView, ParisEntry, ParisResult]):
    name = "paris"

    def __init__(self, players: int, options: object, edition: Edition) -> None:
        chosen = with_defaults(options, {"first": 0, "hard": False, "cards": STANDARD_CARDS})
        first = whole("options.first", chosen["first"], 0, players - 1)
        hard, cards, fewest = chosen["hard"], chosen["cards"], edition.smallest_deck(players)
        if not isinstance(hard, bool):
            raise UserError(
                Message(
                    "hard_not_boolean", "options.hard must be true or false, not {given}.", given=brief(hard)
                )
            )
        if is_whole(cards) and cards < fewest:
            raise UserError(
                Message(
                    "deck_too_small_for",
                    "{players} players need a deck of at least {fewest} cards, not {cards} (rule P1).",
                    players=players,
                    fewest=fewest,
                    cards=cards,
                )
            )
        whole("options.cards", cards, fewest, MOST_CARDS)
        if cards == STANDARD_CARDS:
            del chosen["cards"]
        super().__init__(players, chosen, edition.recorded)
        self._state = narration.set_up(players, first, hard, cards, edition)
        # How many moves had been played when the latest Investigation, and the Final Scene, began.
        self._investigation_began = 0
        self._final_began = 0

    def to_act(self) -> list[int]:
        return self._state.to_act()

    def chance_outcomes(self) -> list[tuple[str, int]]:
        return moves.chance_outcomes(self._state)

    def result(self) -> ParisResult | None:  # P17
        ending = self._state.ending
        if ending is None:
            return None
        return {"winners": [] if ending == "caught" else list(self._state.seats), "ending": ending}

    def move_shapes(self, seat: int | None) -> list[str]:
        if self._state.phase == Phase.PAIRING and seat == self._state.main:
            return [*pairing.clue_moves(self._state), "pair"]
        return self.legal_moves(seat)

    def awaited(self) -> list[int]:
        investigating = self._state.phase == Phase.INVESTIGATION
        return [seat for seat in self.to_act() if not (investigating and seat in self._state.agreed)]  # P9

    def talk(self, seat: int | None) -> Talk:
        state = self._state
        # The Main Investigator could watch as a spectator too, so spectators hear no more than they do.
        apart = seat is None or seat == state.main
        return Talk(
            read=not (apart and state.phase == Phase.PAIRING),  # P7
            write=not (apart and state.phase in (Phase.PAIRING, *INVESTIGATING)),  # P8
            since=0 if state.ending else self._final_began,  # P14
        )

    def still_holds(self, move: str, seen: int, by_person: bool) -> bool:
        if self._state.phase not in INVESTIGATING or seen < self._investigation_began:
            return False
        if move == "agree":
            return all(later == "agree" for _, later in self._moves[seen:])
        return by_person and move.startswith("mark ")

    def reveals(self, move: str) -> bool:
        verb = move.partition(" ")[0]
        if verb in ("agree", "map"):
            # Only the one that resolved the round, or won the game, tells anything.
            return self._state.phase not in INVESTIGATING
        return verb in REVEALING

    def is_formality(self, move: str) -> bool:
        return move == "agree"

    def occasions(self) -> int:
        return self._state.round - (self._state.ending is None)

    def turn_goes_on(self, seat: int) -> bool:
        state = self._state
        if seat == state.main:
            return state.phase == Phase.PAIRING and bool(state.clues)  # P15
        return state.phase in INVESTIGATING

    def may_prepare(self, seat: int, move: str) -> bool:
        is_to_tell = self._state.phase == Phase.NARRATION and seat in self._state.waiting
        return is_to_tell and move.partition(" ")[0] == "tell"

    def points(self) -> list[int]:
        return [player.row for player in self._state.players]

    def readings(self) -> list[tuple[int, int, bool]]:
        return [(by, seat, right) for seat, by, right in self._state.guesses if by is not None]

    def keepsakes(self) -> list[int]:
        return [player.cards[-1] for player in self._state.players] if self._state.ending else []

    def _legal(self, seat: int) -> list[str]:
        return moves.legal(self._state, seat)

    def _play(self, mover: Mover, move: str) -> None:
        state = self._state
        was_paired, was_final = state.pairing is not None, state.final
        if mover == CHANCE:
            moves.play_chance(state, move)
        else:
            moves.play(state, mover, move)
        if state.pairing is not None and not was_paired:
            self._investigation_began = self.moves_played + 1
        if state.final and not was_final:
            self._final_began = self.moves_played + 1

    def _view(self, seat: int | None) -> ParisView:
        return view.view(self._state, seat)

    def _entries(self) -> Sequence[ParisEntry]:
        return self._state.log

    def _detach(self) -> None:
        self._state = self._state.copy()
