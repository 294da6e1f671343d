// What was said and done keeps the names of its time.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Seat, Shapes, TableInfo } from "../../connection/types";
import type { Entry } from "../game";
import { nameOf, seatsAt } from "../seats";

export const FormerNames = createContext<Pick<TableInfo, "former_names">>({ former_names: [] });

export type Describe<Line extends Entry> = (line: Line, seats: Seat[]) => string | null;

export function useLogWords<Line extends Entry>(seats: Seat[], describe: Describe<Line>) {
  const table = useContext(FormerNames);
  return (line: Line, index: number) => describe(line, seatsAt(seats, table, index));
}

/** A bot does not know names, so it speaks of seats. */
export function useChatWords(seats: Seat[]): (line: Shapes["ChatLine"]) => string {
  const table = useContext(FormerNames);
  return ({ text, by_bot, number }) =>
    by_bot
      ? text.replace(/\{seat:(\d)\}/g, (_, seat: string) =>
          nameOf(seatsAt(seats, table, number, "chat"), +seat),
        )
      : text;
}
