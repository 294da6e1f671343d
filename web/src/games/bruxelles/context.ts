import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Seat } from "../../connection/types";
import type { Marks } from "./input/highlights";
import type { Pointing } from "./input/pointing";
import type { Board, Line, Mode, Stock, View } from "./types";

/** What every part of the table needs to draw itself. */
export interface Scene {
  mode: Mode;
  seats: Seat[];
  /** The seat whose hand is on show. */
  seat: number | null;
  view: View;
  /** What to draw: the view, or the table as it was at the step being counted. */
  board: Board;
  stock: Stock;
  /** The log as far as it has been shown. */
  log: Line[];
  /** What is being counted just now. */
  counted: Line | null;
  /** The seat that everyone waits for. */
  acting: number | null;
  pointing: Pointing;
  marks: Marks;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A part of the Bruxelles table was drawn outside it.");
  return scene;
}
