// Majorities and final scoring, step by step. The game has often moved on by then, so the steps are read from the log.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { remove } from "../text/cards";
import type { Board, Line, Mode, Stock, View } from "../types";

export interface Step {
  /** The line that the step is about, then those that follow from it. */
  lines: [Line, ...Line[]];
  /** The table once this step is done. */
  board: Board;
  /** Indexes in the log: where these majorities or the final scoring opened, and just past this step. */
  opened: number;
  end: number;
}

export interface Counting {
  step: Step | null;
  paused: boolean;
  /** The count is done, but its table is still on show. */
  resting: boolean;
  next: () => void;
  skip: () => void;
  togglePause: () => void;
}

const STEP_MS = 2600;
const BRIEF_STEP_MS = 1600;
const BRIEF: Line["key"][] = ["majorities", "arms", "free", "jail", "final_scoring"];

function follows(head: Line, line: Line): boolean {
  if (head.key === "score_bonuses") return line.key === head.key && line.column === head.column;
  if (head.key.startsWith("score_")) return line.key === head.key;
  return ["advance", "track_full", "nobody_to_free"].includes(line.key);
}

/** Writes on the board what a line says has happened. */
function enter(board: Board, line: Line): void {
  if (line.key === "arms") {
    board.players.forEach((player, seat) => (player.vp += line.vp[line.leaders.indexOf(seat)] ?? 0));
  }
  const player = "seat" in line ? board.players[line.seat] : undefined;
  if (!player || line.key === "arms") return;
  if ("vp" in line) player.vp += line.vp;
  if (line.key === "advance") {
    player.markers[line.track] += 1;
  } else if (line.key === "free") {
    remove(player.prison, line.card);
    player.hand = [...player.hand, line.card].sort();
  } else if (line.key === "jail") {
    const visits = board.brussels[line.place].visits;
    remove(
      visits.find((visit) => visit.seat === line.seat && visit.cards.includes(line.card))?.cards ?? [],
      line.card,
    );
    player.prison = [...player.prison, line.card].sort();
  } else if (line.key === "score_nobles") {
    player.bef -= line.bef;
    player.nobles = player.nobles.filter((noble) => !line.unpaid.includes(noble));
  }
}

/** The first step at or after `seen`, leaving out the counting that opened at `skipped` and those before. */
function findStep(log: Line[], seen: number, skipped: number): Step | null {
  let counted = -1;
  let opened = -1;
  for (const [index, head] of log.entries()) {
    if (head.key === "majorities") counted = opened = index;
    if (head.key === "final_scoring") opened = index;
    if (head.key === "round" || head.key === "end") counted = -1;
    const snapshot = log[counted];
    if (index < seen || opened <= skipped || snapshot?.key !== "majorities") continue;
    const after = log.slice(index + 1);
    const other = after.findIndex((line) => !follows(head, line));
    const lines: Step["lines"] = [head, ...(other < 0 ? after : after.slice(0, other))];
    const end = index + lines.length;
    const board = structuredClone(snapshot);
    for (const line of log.slice(counted, end)) enter(board, line);
    return { lines, board, opened, end };
  }
  return null;
}

/**
 * A replay is not held up by counting. In a lesson the counted table stays while its texts are read,
 * and goes as soon as the next round is under way or a move in it is `suggested`.
 */
export function useCounting(log: Line[], mode: Mode, suggested?: string): Counting {
  // What was in the log when the page opened is not shown again.
  const [seen, setSeen] = useState(log.length);
  const [skipped, setSkipped] = useState(-1);
  const [pausedIn, setPausedIn] = useState<number | null>(null);
  const [clearedAt, setClearedAt] = useState(-1);

  const step = useMemo(
    () => (mode === "replay" ? null : findStep(log, seen, skipped)),
    [mode, log, seen, skipped],
  );
  if (suggested && !step && clearedAt !== log.length) setClearedAt(log.length);
  const stays = mode === "lesson" && log.at(-1)?.key === "round" && !suggested && clearedAt !== log.length;
  const counted = useMemo(() => (stays ? findStep(log, log.length - 2, -1) : null), [stays, log]);

  const end = step?.end;
  const paused = pausedIn === step?.opened;
  const lasts = step && BRIEF.includes(step.lines[0].key) ? BRIEF_STEP_MS : STEP_MS;
  useEffect(() => {
    if (end === undefined || paused) return;
    const timer = setTimeout(() => setSeen(end), lasts);
    return () => clearTimeout(timer);
  }, [end, lasts, paused]);

  return {
    step: step ?? counted,
    paused,
    resting: !step && counted !== null,
    next: () => setSeen(end ?? seen),
    skip: () => setSkipped(step?.opened ?? skipped),
    togglePause: () => setPausedIn(paused ? null : (step?.opened ?? null)),
  };
}

/** The piles as they were last seen in the round on show: while it is counted, the next has already been dealt. */
export function useStock(view: View, round: number): Stock {
  const byRound = useRef(new Map<number, Stock>()).current;
  byRound.set(view.round, view);
  return byRound.get(round) ?? view;
}
