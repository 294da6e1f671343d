import type { EntryOf, Shapes } from "../../connection/types";
import type { Place as AnyPlace, TableProps } from "../../screens/game";

export type View = Shapes["ParisView"];
export type Line = EntryOf<"Paris">;
export type Result = Shapes["ParisResult"];
export type Aside = Shapes["ParisAside"];
export type Player = Shapes["ParisPlayer"];
export type Clue = Shapes["ParisClue"];
export type Reveal = Shapes["ParisReveal"];
export type Item = NonNullable<View["item"]>;
export type Marks = View["marks"];

export type Place = AnyPlace<View, Line>;

/** `place` is the one whose view is on the screen. */
export type SceneProps = TableProps<View, Line, Result>;

/** What may be pointed at just now, and what happens then. */
export interface Pointing {
  marks: Marks;
  lifted?: number | null;
  onSeat?: (seat: number) => void;
  /** Any token may be pointed at, and so all of them glow. */
  everyToken?: boolean;
  slots?: number[];
  onSlot?: (slot: number) => void;
  /** A token was dragged to a card. */
  onDrop?: (seat: number, slot: number) => void;
}
