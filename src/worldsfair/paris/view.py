"""The one function that decides what a seat may know."""

from worldsfair.paris.shapes import ParisBoard, ParisFinding, ParisPlayer, ParisReveal, ParisScore, ParisView
from worldsfair.paris.state import Finding, Phase, Player, Reveal, State


def view(state: State, seat: int | None) -> ParisView:
    is_main = seat == state.main
    veiled = state.final and state.ending is None  # P14
    face_down = {card for player in state.players if veiled and player.captured for card in player.cards}
    clues = state.clues if is_main or state.pairing else []  # P15
    return {
        "game": "paris",
        "seat": seat,
        "round": state.round,
        "phase": state.phase.value,
        "to_act": state.to_act(),
        "to_tell": state.waiting.copy() if state.phase == Phase.NARRATION else [],
        "players": [_player(player, veiled and player.captured, face_down) for player in state.players],
        "main": state.main,
        "final": state.final,
        "beast": state.beast,
        "rings": state.rings,
        "item": state.item,
        "slots": state.slots.copy(),
        "marks": state.marks.copy(),
        "placed_by": state.placed_by.copy(),
        "agreed": state.agreed.copy(),
        "pairing": list(state.pairing) if is_main and state.pairing else None,  # P7
        "clues": [{"slot": clue.slot, "x": clue.x, "y": clue.y} for clue in clues],
        "finding": _finding(state.finding) if state.finding else None,
        "reveal": _reveal(state.reveal, face_down) if state.reveal else None,
        "draw_pile": len(state.pile),
        # With a small deck, the face-down cards would be the ones that are nowhere else.
        "discards": None if veiled else sorted(state.discards),
        "hunt_tokens": state.hunt_tokens.copy(),
        "board": _board(state),
        "scores": _scores(state),
    }


def _scores(state: State) -> list[ParisScore]:
    scores: list[ParisScore] = [{"placed": 0, "right": 0, "told": 0, "followed": 0} for _ in state.seats]
    for seat, by, right in state.guesses:
        scores[seat]["told"] += 1
        scores[seat]["followed"] += right
        if by is not None:
            scores[by]["placed"] += 1
            scores[by]["right"] += right
    return scores


def _player(player: Player, hidden: bool, face_down: set[int]) -> ParisPlayer:
    return {
        "row": player.row,
        "captured": player.captured,
        "cards": None if hidden else list(player.cards),
        "told": None if hidden else [narration.text for narration in player.story],
        # A card lost to a Redraw may since have gone to a seat that is now captured.
        "told_about": None if hidden else [None if n.card in face_down else n.card for n in player.story],
    }


def _reveal(reveal: Reveal, face_down: set[int]) -> ParisReveal:
    return {
        "round": reveal.round,
        "main": reveal.main,
        "slots": [None if card in face_down else card for card in reveal.slots],
        "pairing": list(reveal.pairing),
        "marks": list(reveal.marks),
        "resolved": reveal.resolved,
    }


def _finding(finding: Finding) -> ParisFinding:
    return {
        "item": finding.item,
        "by": finding.by,
        "seat": finding.seat,
        "slot": finding.slot,
        "other": finding.other,
        "right": finding.right,
        "marks": list(finding.marks),
    }


def _board(state: State) -> ParisBoard:
    edition = state.edition
    return {
        "start": min(edition.start, edition.start_when_hard),
        "rings": list(state.ring_rows),
        "item": edition.item,
        "redraws": list(edition.redraws),
        "hunts": list(edition.hunts),
    }
