import { useEffect, useState } from "preact/hooks";
import { saveDraft } from "../shared/drafts";
import { spendPress } from "../shared/inputGuard";
import { fromServer } from "../shared/locales";
import type { Place } from "./place";
import { notify } from "../shared/notices";
import { api, atTable, attempt } from "./api";
import { TableSocket } from "./socket";
import type { Problem, State } from "./types";

export type HeldPlace = Place<unknown> & {
  canUndo: boolean;
  /** Where it cannot, the server's refusal says why. */
  undo: () => Promise<boolean>;
};

export interface Connection {
  state: State | null;
  places: HeldPlace[];
  lost: boolean;
  failure: (Problem & { token: string | null }) | null;
}

const NONE: Connection = { state: null, places: [], lost: false, failure: null };

/** Keeps a socket open for each seat that this device holds, or one for a spectator. Null waits. */
export function useTable(table: string, tokens: string[] | null): Connection {
  const [connection, setConnection] = useState(NONE);
  useEffect(() => {
    if (!tokens) return;
    let shown: State[] = [];
    const refresh = () => {
      const states = sockets.flatMap((socket) => socket.state ?? []);
      // Each socket hears of a move in its own time. The page moves on when all of them have.
      const inStep =
        states.length === sockets.length && states.every((s) => s.version === states[0]?.version);
      if (inStep) shown = states;
      const failed = sockets.find((socket) => socket.failure);
      const outdated = sockets.some((socket) => socket.movedTo > (shown[0]?.version ?? 0));
      const places = shown.map((state, index) => placeOf(sockets[index]!, state, outdated));
      setConnection((before) => ({
        state: shown[0] ?? before.state,
        places: shown.length ? places.sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0)) : before.places,
        lost: sockets.some((socket) => socket.lost),
        failure: failed?.failure ? { ...failed.failure, token: failed.token } : null,
      }));
    };
    const sockets = (tokens.length ? tokens : [null]).map((token) => {
      const socket: TableSocket = new TableSocket(table, token, {
        onChange: refresh,
        onRefusal: (refusal, body) => {
          notify(fromServer(refusal));
          if ("say" in body && socket.state) keepChat(socket.state, body.say);
        },
      });
      return socket;
    });
    const probe = () => sockets.forEach((socket) => socket.probe());
    addEventListener("online", probe);
    document.addEventListener("visibilitychange", probe);
    return () => {
      removeEventListener("online", probe);
      document.removeEventListener("visibilitychange", probe);
      sockets.forEach((socket) => socket.close());
    };
  }, [table, tokens]);
  return connection;
}

function draftKeyOf({ table, seat }: State): string {
  return `${table.id}.${seat}`;
}

/** Puts a line that was refused back into its field. */
function keepChat(state: State, text: string): void {
  saveDraft(`${draftKeyOf(state)}.chat`, "", (since: string) => since || text);
}

/** `outdated` says that this device has made a move which `state` does not show yet. */
function placeOf(socket: TableSocket, state: State, outdated: boolean): HeldPlace {
  const { version } = state;
  const send: (...message: Parameters<TableSocket["send"]>) => Promise<boolean> = async (body, rest) => {
    spendPress();
    const refusal = await socket.send(body, rest);
    if (refusal) notify(fromServer(refusal));
    if (refusal && "say" in body) keepChat(state, body.say);
    return !refusal;
  };
  const askAdvice = (seat?: number) => {
    spendPress();
    const call = { ...atTable(state.table.id, socket.token), body: { seat } };
    return attempt(api.POST("/api/tables/{table}/advice", call));
  };
  const prepare = (move: string | null) => {
    spendPress();
    const call = { ...atTable(state.table.id, socket.token), body: { round: state.view?.round ?? 0, move } };
    return attempt(api.POST("/api/tables/{table}/prepare", call));
  };
  return {
    seat: state.seat,
    view: state.view,
    legal: outdated || socket.pendingMove ? [] : state.legal,
    pending: socket.pendingMove,
    log: state.log,
    chat: state.chat,
    talk: state.talk,
    news: state.news,
    asides: state.asides,
    askAdvice: state.can_ask_advice ? askAdvice : null,
    ahead: { move: state.prepared, prepare },
    draftKey: draftKeyOf(state),
    token: socket.token,
    canUndo: state.can_undo,
    undo: () => send({ version, undo: true }),
    play: (move) => send({ version, move }),
    playInTurn: ([move, ...rest]) =>
      move === undefined ? Promise.resolve(true) : send({ version, move }, rest),
    say: (say) => send({ say }),
  };
}
