// Seats that this browser holds and its player does not: a guest's, or one that came by link.
import { useEffect, useState } from "preact/hooks";
import { api, atTable, keepAsking, rematchIn, type Refused } from "../../connection/api";
import { bearsName, claim } from "../../connection/claims";
import { usePlayer } from "../../connection/player";
import { dropToken, heldTables, holdRematch, markGone, tokensAt } from "../../connection/tokens";
import type { State } from "../../connection/types";
import { awaitedAt } from "../registry";
import type { Listed } from "./TableTile";

/** Each costs the server a whole table, so only the latest are asked for, of those over and those not. */
const MOST = 12;

const offered = new Set<string>();

/** `listed` are the tables that the player has, or null until they are known. `onChange` asks for a new look. */
export function useHeldGames(listed: Listed[] | null, again: number, onChange: () => void): Listed[] {
  const player = usePlayer();
  const [found, setFound] = useState<Record<string, Listed>>({});
  const others = Object.entries(heldTables())
    .filter(([id, { gone }]) => listed && !gone && !listed.some(({ table }) => table === id))
    .sort(([, a], [, b]) => b.visited - a.visited);
  const wanted = [true, false].flatMap((over) =>
    others.filter(([, held]) => !held.over !== over).slice(0, MOST),
  );
  const due = wanted.filter(([id, { over }]) => !over || !found[id]).map(([id]) => id);
  const asked = due.join();

  useEffect(() => {
    const stops = asked.split(",").flatMap((id) => {
      const { tokens: [token] = [], visited = 0 } = heldTables()[id] ?? {};
      if (!token) return [];
      const onAnswer = (state: State) => {
        setFound((old) => ({ ...old, [id]: summaryOf(state, new Date(visited).toISOString()) }));
        if (!player || offered.has(token) || !bearsName(state, state.seat, player.name)) return;
        offered.add(token);
        void claim(id, token, player.key).then(onChange);
      };
      const onRefusal = (refusal: Refused) => {
        const rematch = rematchIn(refusal);
        if (rematch) holdRematch(rematch, tokensAt(id));
        if (refusal.code === "not_found") markGone(id);
        else if (refusal.code === "bad_token") dropToken(id, token);
        else return;
        onChange();
      };
      return keepAsking(() => api.GET("/api/tables/{table}", atTable(id, token)), onAnswer, onRefusal);
    });
    return () => stops.forEach((stop) => stop());
  }, [asked, again, player, onChange]);
  return wanted.flatMap(([id]) => found[id] ?? []);
}

function summaryOf(state: State, visited: string): Listed {
  const { table, view, result } = state;
  const awaited = awaitedAt(state);
  return {
    table: table.id,
    game: table.game,
    status: table.abandoned ? "abandoned" : result ? "finished" : view ? "playing" : "waiting",
    round: view?.round ?? 0,
    seat: state.seat,
    seats: state.seats.map((seat, number) => ({
      ...seat,
      awaited: seat.kind === "person" && awaited.includes(number),
      points: null,
      place: null,
    })),
    result,
    clock: table.clock,
    deadline: table.deadline,
    created: visited,
    updated: visited,
    deck: null,
    cards: [],
    marked: false,
  };
}
