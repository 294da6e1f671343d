// The view and the log, as src/worldsfair/bruxelles writes them.
import type { TableProps } from "../../screens/game";

export const TRACKS = ["architecture", "nobility", "prestige"] as const;
export const SITES = ["exchange", "hall", "park"] as const;
export const PILES = ["artworks", "materials", "houses", "nobles"] as const;
export const ROUNDS = 4;

export type Mode = TableProps<unknown>["mode"];
export type Track = (typeof TRACKS)[number];
/** A place in Brussels. The frame has the word "place" for a seat's view of the table. */
export type Site = (typeof SITES)[number];
export type Pile = (typeof PILES)[number];
export type Bonus = Track | "pardon";
export type BottomHalf = "houses" | "nobles" | "artworks" | "money";

export interface Architect {
  seat: number | null;
  value: number;
}

export interface Player extends Record<Pile, string[]> {
  vp: number;
  bef: number;
  hand: string[];
  prison: string[];
  tapped: string[];
  passed: boolean;
  expo: boolean;
  markers: Record<Track, number>;
  sheet: Record<string, number>;
}

export interface Standing {
  totals: number[];
  neutral?: number;
  leaders: number[];
}

export interface Block {
  spaces: string[];
  full: boolean;
  leaders: number[];
}

/** What lies on the table. The log keeps one from the moment when each round's majorities were counted. */
export interface Board {
  round: number;
  first: number;
  players: Player[];
  grid: Record<string, string | Architect>;
  bonuses: Record<string, Bonus>;
  brussels: Record<Site, { takes: number; visits: { seat: number; cards: string[] }[] }>;
  standings: { columns: Record<string, Standing>; blocks: Block[]; brussels: Standing };
}

export type Prompt = { seat: number } & (
  | { key: "turn"; pass_bef: number; cautions: Record<string, string> }
  | { key: "build"; card: string; materials: number; payments: { cards: string[]; vp: number }[] }
  | { key: "hire"; card: string }
  | { key: "use"; left: number }
  | { key: "choose"; barred: Record<string, string> }
  | { key: "sell" | "exhibit" | "keep" | "free" | "jail" }
);

export interface Stock {
  piles: Record<Pile, string[]>;
  discards: Record<Pile, string[]>;
}

export interface View extends Board, Stock {
  prompt: Prompt | null;
  offer: string[];
  taken: string | null;
  shown: string[];
  tracks: Record<Track, number[]>;
  bottom_halves: Record<Bonus, BottomHalf>;
}

export type Score = { seat: number; vp: number } & (
  | { key: "score_nobles"; paid: number; bef: number; unpaid: string[] }
  | { key: "score_houses"; count: number; each: number }
  | { key: "score_materials" | "score_expo" }
  | { key: "score_bonuses"; column: string; bonus: Bonus; half: BottomHalf }
);

export interface End {
  key: "end";
  winners: number[];
  scores: number[];
  tie_break: "prison" | "tracks" | "shared" | null;
}

export type Line =
  | { key: "round"; round: number; seat: number }
  | { key: "place"; seat: number; space: string; architect: string; value: number; card: string }
  | { key: "visit"; seat: number; place: Site; cards: string[] }
  | { key: "pass" | "income"; seat: number; bef: number }
  | { key: "use" | "hire" | "dismiss" | "already_hired" | "cannot_build"; seat: number; card: string }
  | { key: "done" | "skip" | "nothing_to_draw" | "nothing_to_sell" | "nobody_to_free"; seat: number }
  | { key: "choose"; seat: number; action: string }
  | { key: "keep"; seat: number; card: string; discarded: string[] }
  | { key: "sell"; seat: number; card: string; bef: number }
  | { key: "build"; seat: number; card: string; paid: string[]; vp: number }
  | { key: "exhibit"; seat: number; card: string; vp: number }
  | { key: "free"; seat: number; card: string }
  | { key: "jail"; seat: number; card: string; place: Site }
  | { key: "advance" | "track_full"; seat: number; track: Track; value: number }
  | { key: "reshuffle"; pile: Pile }
  | ({ key: "majorities" } & Board)
  | ({ key: "column"; column: string; bonus: Bonus } & Standing)
  | { key: "arms"; spaces: string[]; leaders: number[]; vp: number[] }
  | ({ key: "arrests" } & Standing)
  | { key: "final_scoring" }
  | Score
  | End;
