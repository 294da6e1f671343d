import type { Seat, TableInfo } from "../connection/types";
import { listOf, t } from "../shared/locales";

// Colour is never the only sign of a seat: each has a shape too. Paths fill a box of 24 by 24.
export const SEAT_SHAPES = [
  "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  "M3 3h18v18H3z",
  "M12 1.5 23.5 21.5H.5z",
  "M12 .5 23.5 12 12 23.5.5 12z",
  "m12 .8 3.4 7.1 7.8 1.1-5.7 5.4 1.4 7.8-6.9-3.8-6.9 3.8 1.4-7.8L.8 9l7.8-1.1z",
  "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z",
];

export function seatColour(seat: number): string {
  return `var(--seat-${seat})`;
}

/** A name, isolated so that right-to-left letters do not reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function nameOf(seats: Seat[], seat: number): string {
  return isolated(seats[seat]?.name ?? t("seat.open"));
}

export function namesOf(seats: Seat[], numbers: number[]): string {
  return listOf(numbers.map((seat) => nameOf(seats, seat)));
}

/** The seats as they were named at an index of the log, or at the number of a line of chat. */
export function seatsAt(
  seats: Seat[],
  { former_names }: Pick<TableInfo, "former_names">,
  at: number,
  of: "log" | "chat" = "log",
): Seat[] {
  if (!former_names.length) return seats;
  return seats.map((sitter, seat) => {
    const former = former_names.find((each) => each.seat === seat && at < each[of]);
    return former ? { ...sitter, name: former.name } : sitter;
  });
}

export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg class="seat-mark" viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={SEAT_SHAPES[seat]} fill={seatColour(seat)} />
    </svg>
  );
}

/** A seat's shape and name, and whether it is a bot or away. */
export function SeatName({ seats, seat }: { seats: Seat[]; seat: number }) {
  const sitter = seats[seat];
  return (
    <span class="seat-name">
      <SeatMark seat={seat} />
      <bdi>{sitter?.name ?? t("seat.open")}</bdi>
      {sitter?.kind === "open" && sitter.name && <small>{t("seat.vacant")}</small>}
      {sitter?.kind === "bot" && <small>{t("seat.bot")}</small>}
      {sitter?.kind === "person" && !sitter.online && <small>{t("seat.away")}</small>}
    </span>
  );
}
