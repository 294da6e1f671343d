import json
import sys
from typing import Annotated

import typer

from worldsfair.cli.game_files import GameFile, GameNumber, forfeit_in_words, open_game, seat_names
from worldsfair.cli.output import say
from worldsfair.core.coach import Coach, Lesson, Mistake, Point
from worldsfair.core.errors import UserError
from worldsfair.games import kind_of

BARS = "▁▂▃▄▅▆▇█"
BARS_A_ROUND = 14


def analyse(
    file: GameFile,
    seconds: Annotated[float, typer.Option(help="How long to think, for the whole game.")] = 15.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    lessons: Annotated[bool, typer.Option("--lessons", help="Add each player's lesson to the JSON.")] = False,
    number: GameNumber = None,
) -> None:
    """Review a recorded game: each player's chance of winning, and their costliest moves."""
    record, game = open_game(file, number)
    kind = kind_of(game.name)
    if kind.coach is None:
        raise UserError(f"{file}: {kind.title} has no coach.")
    review = kind.coach.review(record, seconds, lessons or not as_json)
    if as_json:
        say(json.dumps(review))
        return
    say(f"{kind.title}, {game.players} players")
    names = seat_names(record, game.players)
    if forfeit := forfeit_in_words(record, names):
        say(forfeit)
    if all(point["move"] == game.moves_played for point in review["curve"]):
        say("Nobody has had a choice to make." if game.result() else "Nobody has had a choice yet.")
        return
    _show_curve(review["curve"], names)
    for seat, (name, mistakes) in enumerate(zip(names, review["mistakes"], strict=True)):
        say()
        say(f"Costliest moves of {name}" if mistakes else f"No clear mistake by {name}.")
        for mistake in mistakes:
            _show_mistake(mistake, kind.coach)
        if "lessons" in review:
            _show_lesson(review["lessons"][seat], names, kind.coach)


def _show_curve(curve: list[Point], names: list[str]) -> None:
    rounds: dict[int, list[Point]] = {}
    for point in curve:
        rounds.setdefault(point["round"], []).append(point)
    width = max(map(len, names))
    say()
    say("Chance of winning")
    say(" ".join([" " * width, *(f"round {number}".ljust(BARS_A_ROUND) for number in rounds)]).rstrip())
    for seat, name in enumerate(names):
        bars = [_bars([point["chances"][seat] for point in points]) for points in rounds.values()]
        say(f"{name:{width}} {' '.join(bars)} {curve[-1]['chances'][seat]:4.0%}")


def _bars(chances: list[float]) -> str:
    picked = (chances[round(bar * (len(chances) - 1) / (BARS_A_ROUND - 1))] for bar in range(BARS_A_ROUND))
    bars = BARS if _can_print(BARS) else "_.,-=+*#"
    return "".join(bars[round(chance * (len(bars) - 1))] for chance in picked)


def _can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding or "utf-8", "ignore") != b""


def _in_vp(vp: float) -> str:
    return f", about {vp:.0f} VP" if vp >= 1 else ""


def _show_lesson(lesson: Lesson, names: list[str], coach: Coach) -> None:
    say("  The lesson")
    for finding in lesson["findings"]:
        say(f"    {coach.finding_in_words(finding, names)}")
    if best := lesson["best"]:
        played = coach.move_in_words(best["played"]["move"], best["played"]["card"])
        say(f"    Best was move {best['move'] + 1}, in round {best['round']}: {played}.")


def _show_mistake(mistake: Mistake, coach: Coach) -> None:
    better, played = mistake["better"], coach.move_in_words(mistake["played"], mistake["card"])
    # Numbered from 1, as `replay` prints them.
    say(f"  Move {mistake['move'] + 1}, round {mistake['round']}{_in_vp(mistake['vp'])}")
    say(f"    played  {better['chance'] - mistake['cost']:z4.0%}  {played}")
    say(f"    better  {better['chance']:4.0%}  {coach.move_in_words(better['move'], better['card'])}")
    say(f"                  {'; '.join(map(coach.reason_in_words, better['reasons']))}")
