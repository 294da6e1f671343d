from worldsfair.core.game import Game
from worldsfair.games import kind_of


def render(game: Game) -> str:
    """The table as a spectator sees it, for the environments."""
    draw = kind_of(game.name).draw
    assert draw is not None
    return draw(game.view(None), [f"P{seat}" for seat in range(game.players)])
