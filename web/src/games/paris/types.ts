import type { Place as AnyPlace, TableProps } from "../../screens/game";

export type Item = "map" | "binoculars" | "trap" | "vortex" | "duck" | "cube" | "simon";
export type Marks = (number | null)[];

export interface Player {
  row: number;
  captured: boolean;
  cards: number[] | null;
  told: string[] | null;
  told_about: (number | null)[] | null;
}

export interface Clue {
  slot: number;
  x: number | null;
  y: number | null;
}

export interface Finding {
  item: Item;
  by: number;
  seat: number | null;
  slot: number | null;
  other: number | null;
  right: number | null;
  marks: Marks;
}

export interface Reveal {
  round: number;
  main: number;
  slots: (number | null)[];
  pairing: number[];
  marks: Marks;
  resolved: number;
}

export interface View {
  round: number;
  phase: "narration" | "pairing" | "investigation" | "show" | "swap" | "become" | "over";
  to_act: number[];
  to_tell: number[];
  players: Player[];
  main: number;
  final: boolean;
  beast: number;
  rings: number;
  item: Item | null;
  slots: number[];
  marks: Marks;
  placed_by: Marks;
  agreed: number[];
  pairing: number[] | null;
  clues: Clue[];
  finding: Finding | null;
  reveal: Reveal | null;
  board: { start: number; rings: number[]; item: number; redraws: number[]; hunts: number[] };
}

/** Each key has only some of these. */
export interface Line {
  key: string;
  round?: number;
  seat?: number | null;
  seats?: number[];
  owner?: number | null;
  slot?: number | null;
  other?: number;
  row?: number;
  count?: number;
  right?: number | number[] | null;
  item?: Item;
  face?: string;
  ending?: string;
}

export type Place = AnyPlace<View, Line>;

/** `place` is the one whose view is on the screen. */
export type SceneProps = TableProps<View, Line>;

/** What may be pointed at just now, and what happens then. */
export interface Pointing {
  marks: Marks;
  lifted?: number | null;
  onSeat?: (seat: number) => void;
  slots?: number[];
  onSlot?: (slot: number) => void;
  /** A token was dragged to a card. */
  onDrop?: (seat: number, slot: number) => void;
}
