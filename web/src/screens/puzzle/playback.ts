import { useEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../../shared/motion";
import type { GameRecord } from "../game";

const PACE_MS = 1100;

type Moves = GameRecord["moves"];

interface Shown {
  moves: Moves;
  at: number;
  /** How often the table has had to go back, after which it must be mounted anew. */
  rewinds: number;
}

/** The next position after `at` in which a seat is to move, or the last. */
function nextStop(moves: Moves, at: number): number {
  const found = moves.findIndex(([mover], index) => index > at && mover !== "chance");
  return found < 0 ? moves.length : found;
}

/** Where the table stands once the record has changed. A solution is shown `from` its start. */
function follow(shown: Shown, moves: Moves, from?: number): Shown {
  if (from !== undefined) return { moves, at: from, rewinds: shown.rewinds + 1 };
  const goesOn = shown.moves.every(([, move], index) => move === moves[index]?.[1]);
  return goesOn
    ? { ...shown, moves, at: nextStop(moves, shown.at) }
    : { moves, at: moves.length, rewinds: shown.rewinds + 1 };
}

/** A record grows by several moves at once. This shows the first straight away, and the rest one by one. */
export function usePlayback(moves: Moves, from?: number) {
  const [kept, setShown] = useState<Shown>({ moves, at: moves.length, rewinds: 0 });
  const shown = kept.moves === moves ? kept : follow(kept, moves, from);
  if (shown !== kept) setShown(shown);
  return { ...shown, step: () => setShown({ ...shown, at: nextStop(moves, shown.at) }) };
}

/** Calls `step` a while after each new `moment`, unless that is null. */
export function usePace(moment: string | null, step: () => void, slowly: boolean): void {
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    if (moment === null) return;
    const timer = setTimeout(() => latest.current(), (prefersStillness() ? 500 : PACE_MS) * (slowly ? 2 : 1));
    return () => clearTimeout(timer);
  }, [moment, slowly]);
}
