// A move that is on its way is drawn as far as the player's own hands would take it. What follows is the server's to say.
import { remove } from "../text/cards";
import type { Board, Line, Site } from "../types";

/** The line that the log will get, for a move that puts Architect cards down. */
export function optimisticLine(move: string, seat: number, board: Board): Line | null {
  const [verb, where = "", ...rest] = move.split(" ");
  const card = board.grid[where];
  if (verb === "visit") return { key: "visit", seat, place: where as Site, cards: rest };
  if (verb !== "place" || typeof card !== "string") return null;
  return { key: "place", seat, space: where, architect: rest[0] ?? "", value: Number(rest[1]), card };
}

export function optimisticBoard(now: Board, line: Line | null): Board {
  if (line?.key !== "place" && line?.key !== "visit") return now;
  const board = structuredClone(now);
  const { seat } = line;
  const player = board.players[seat];
  if (!player) return now;
  if (line.key === "place") {
    board.grid[line.space] = { seat, value: line.value };
    player.bef -= line.value;
    remove(player.hand, line.architect);
  } else {
    board.brussels[line.place].visits.push({ seat, cards: line.cards });
    for (const card of line.cards) remove(player.hand, card);
  }
  return board;
}
