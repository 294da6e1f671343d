// A file from `worldsfair arena --save`: a heading with the run's settings, then a line for each game.
import type { GameRecord } from "../game";

export interface ArenaGame {
  number: number;
  names: string[];
  winners: number[];
  scores?: number[] | null;
  record: GameRecord;
}

interface Line {
  number: number;
  seats: string[];
  result: { winners: number[]; scores?: number[] | null };
  forfeit: [seat: number, cause: string, detail: string] | null;
  moves: GameRecord["moves"];
}

/** Null for any other file. A line that is not whole, as the last may be during a run, is left out. */
export function arenaGames(text: string): ArenaGame[] | null {
  if (!text.startsWith('{"arena":')) return null;
  const [heading, ...lines] = text.split("\n").map(parsed);
  const plan = (heading as { arena?: GameRecord } | null)?.arena;
  if (typeof plan?.game !== "string") return null;
  const { game, players, options, edition } = plan;
  const settings = { format: 1, game, players, ...(options && { options }), ...(edition && { edition }) };
  return lines
    .filter(isLine)
    .map(({ number, seats: names, result, forfeit, moves }) => {
      const lost = forfeit && { forfeit: { seat: forfeit[0], cause: forfeit[1], detail: forfeit[2] } };
      return { ...result, number, names, record: { ...settings, moves, names, ...lost } };
    })
    .sort((a, b) => a.number - b.number);
}

export function lostBy(bot: string, { names, winners }: ArenaGame): boolean {
  return names.includes(bot) && !winners.some((seat) => names[seat] === bot);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

function isLine(line: unknown): line is Line {
  const { seats, result, moves } = (line ?? {}) as Partial<Line>;
  return Array.isArray(seats) && Array.isArray(moves) && Array.isArray(result?.winners);
}
