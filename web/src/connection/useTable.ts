import { useEffect, useState } from "preact/hooks";
import { fromServer } from "../shared/locales";
import type { Entry, Place } from "../screens/game";
import { tell } from "../shared/notices";
import { Line } from "./socket";
import type { Problem, State } from "./types";

export type HeldPlace = Place<unknown> & { undo: (() => Promise<boolean>) | null };

export interface Connection {
  state: State | null;
  places: HeldPlace[];
  lost: boolean;
  failure: (Problem & { token: string | null }) | null;
}

const NONE: Connection = { state: null, places: [], lost: false, failure: null };

/** Keeps a line open for each seat that this device holds, or one for a spectator. */
export function useTable(table: string, tokens: string[]): Connection {
  const [connection, setConnection] = useState(NONE);
  useEffect(() => {
    let shown: State[] = [];
    const refresh = () => {
      const states = lines.flatMap((line) => line.state ?? []);
      // Each line hears of a move in its own time. The page moves on when all of them have.
      const inStep = states.length === lines.length && states.every((s) => s.version === states[0]?.version);
      if (inStep) shown = states;
      const failed = lines.find((line) => line.failure);
      const places = shown.map((state, index) => placeOf(lines[index]!, state, inStep));
      setConnection((before) => ({
        state: shown[0] ?? before.state,
        places: shown.length ? places.sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0)) : before.places,
        lost: lines.some((line) => line.lost),
        failure: failed?.failure ? { ...failed.failure, token: failed.token } : null,
      }));
    };
    const lines = (tokens.length ? tokens : [null]).map((token) => new Line(table, token, refresh));
    const probe = () => lines.forEach((line) => line.probe());
    addEventListener("online", probe);
    document.addEventListener("visibilitychange", probe);
    return () => {
      removeEventListener("online", probe);
      document.removeEventListener("visibilitychange", probe);
      lines.forEach((line) => line.close());
    };
  }, [table, tokens]);
  return connection;
}

function placeOf(line: Line, state: State, inStep: boolean): HeldPlace {
  const heard = (refusal: Problem | null) => {
    if (refusal) tell(fromServer(refusal.message));
    return !refusal;
  };
  return {
    seat: state.seat,
    view: state.view,
    legal: inStep && !line.pendingMove ? state.legal : [],
    pending: line.pendingMove,
    log: state.log as unknown as Entry[],
    chat: state.chat,
    talk: state.talk,
    news: state.news,
    undo: state.can_undo ? () => line.send({ version: state.version, undo: true }).then(heard) : null,
    token: line.token,
    play: (move) => line.send({ version: state.version, move }).then(heard),
    playInTurn: async (moves) => {
      for (const [index, move] of moves.entries()) {
        if (!heard(await line.send({ version: state.version + index, move }))) return false;
      }
      return true;
    },
    say: (say) => line.send({ say }).then(heard),
  };
}
