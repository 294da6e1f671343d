// Seats that were taken without a player join this browser's. A guest's seat never does.
import { load, save } from "../shared/storage";
import { answerOf, api, atTable, type Refused } from "./api";
import { heldTables, tokensAt } from "./tokens";
import type { State } from "./types";

/** The tables are stored, since the page may be left before all have been seen to. */
const waiting = () => load<string[]>("to-claim", []);

let busy = false;

/** When a player is made, each table's first seat here is theirs. Guests sat down after them. */
export function noteSeatsToClaim(): void {
  const held = Object.entries(heldTables()).filter(([, { gone }]) => !gone);
  save(
    "to-claim",
    held.map(([table]) => table),
  );
}

export async function claimSeats(key: string): Promise<void> {
  if (busy) return;
  busy = true;
  for (const table of waiting()) {
    const [token] = tokensAt(table);
    if (token && !(await claim(table, token, key))) break;
    save(
      "to-claim",
      waiting().filter((other) => other !== table),
    );
  }
  busy = false;
}

/** A seat that comes by link later may be a friend's, on a borrowed device. So it must bear the player's name. */
export function bearsName({ seats }: State, seat: number | null, name: string): boolean {
  return seats[seat ?? -1]?.name?.localeCompare(name, undefined, { sensitivity: "base" }) === 0;
}

/** Whether the server has decided, either way. */
export function claim(table: string, token: string, player: string): Promise<boolean> {
  const call = api.POST("/api/tables/{table}/claim", { ...atTable(table, token), body: { player } });
  return answerOf(call).then(
    () => true,
    (refusal: Refused) => !refusal.temporary,
  );
}
