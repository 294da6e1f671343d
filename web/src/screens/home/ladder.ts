// How far a player has climbed a game's ladder, and which level to play next.
import type { GameInfo } from "../../connection/types";

export interface Tally {
  game: string;
  level: string;
  games: number;
  wins: number;
}

export interface Rung {
  level: string;
  games: number;
  wins: number;
  inReach: boolean;
}

/** Losses at the next level, for each win at the one below, after which that one is suggested again. */
const LOSSES_A_WIN = 3;

export function rungsOf(info: Pick<GameInfo, "name" | "ladder" | "out_of_reach">, tallies: Tally[]): Rung[] {
  return info.ladder.map((level) => {
    const { games = 0, wins = 0 } =
      tallies.find((each) => each.game === info.name && each.level === level) ?? {};
    return { level, games, wins, inReach: !info.out_of_reach.includes(level) };
  });
}

export function highestBeaten(rungs: Rung[]): Rung | undefined {
  return rungs.filter(({ wins }) => wins > 0).at(-1);
}

/** The one above the highest that the player has beaten, unless they keep losing to it. */
export function suggested(rungs: Rung[]): Rung | undefined {
  const offered = rungs.filter(({ inReach }) => inReach);
  const beaten = highestBeaten(rungs);
  if (!beaten) return offered[0];
  const next = rungs[rungs.indexOf(beaten) + 1];
  const wanted = next && next.games < LOSSES_A_WIN * beaten.wins ? next : beaten;
  return wanted.inReach ? wanted : offered.at(-1);
}
