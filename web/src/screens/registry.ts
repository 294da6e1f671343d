// How the screens reach a game without importing it. `main.tsx` fills this in.
import type { Entry, GameModule } from "./game";

const games = new Map<string, unknown>();

export function registerGames(modules: Record<string, unknown>): void {
  for (const [name, module] of Object.entries(modules)) games.set(name, module);
}

/** The screens pass a view and a log through without looking inside, so they forget their types. */
export function gameNamed(name: string): GameModule<unknown, Entry> {
  return games.get(name) as GameModule<unknown, Entry>;
}
