// How the screens reach a game without importing it. `main.tsx` fills this in.
import type { State } from "../connection/types";
import type { Entry, GameModule } from "./game";

const games = new Map<string, unknown>();

export function registerGames(modules: Record<string, unknown>): void {
  for (const [name, module] of Object.entries(modules)) games.set(name, module);
}

/** The screens pass a view and a log through without looking inside, so they forget their types. */
export function gameNamed(name: string): GameModule<unknown, Entry> {
  return games.get(name) as GameModule<unknown, Entry>;
}

/** The seats that a table is waiting for. */
export function awaitedAt({ table, view }: State): number[] {
  return view && !table.abandoned ? (gameNamed(table.game).awaited?.(view) ?? view.to_act) : [];
}
