// The registry: the one place that names the games.
import bruxelles from "./bruxelles";
import paris from "./paris";
import type { Entry, GameModule } from "../screens/game";

const GAMES: Record<string, unknown> = { bruxelles, paris };

/** The frame passes a view and a log through without looking inside, so it forgets their types. */
export function gameNamed(name: string): GameModule<unknown, Entry> {
  return GAMES[name] as GameModule<unknown, Entry>;
}
