"""Moves that no level makes, because they would look absurd even where they lose nothing."""

from collections.abc import Sequence

from worldsfair.core.errors import UserError


def sensible_moves(legal_moves: Sequence[str]) -> list[str]:
    """A Noble's power and a draw in the Park are free, so whoever came for them takes them (B20, B21)."""
    if not legal_moves:
        raise UserError("The bot was given no legal move to choose from.")
    only_a_sale = set(legal_moves) == {"choose sale", "skip"}
    moves = [move for move in legal_moves if move not in ("done", "skip") or only_a_sale]
    return moves or list(legal_moves)
