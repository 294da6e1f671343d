// Hints and reviews, as src/worldsfair/core/coach.py writes them.
export type Reason = { key: string } & Record<string, string | number>;

export interface Advice {
  move: string;
  card: string | null;
  /** Of winning, from 0 to 1. */
  chance: number;
  reasons: Reason[];
}

export interface Point {
  move: number;
  round: number;
  chances: number[];
}

export interface Mistake {
  move: number;
  round: number;
  played: string;
  card: string | null;
  better: Advice;
  cost: number;
}

export interface Findings {
  curve: Point[];
  mistakes: Mistake[][];
}
