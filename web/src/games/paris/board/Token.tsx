import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { prefersStillness } from "../../../shared/motion";
import { nameOf, seatColour, SeatMark } from "../../../screens/seats";
import type { Pointing } from "../types";

export const DRAGGED = "application/x-validation-token";

export type Spots = Map<number, { x: number; y: number; slot: number | null }>;

/**
 * A token is a new element at each new place, so its last place is kept here, for it to glide from.
 * Each scene has its own: a glide from the secret Pairing would give that away.
 */
export const SpotsContext = createContext<Spots | null>(null);

interface Props {
  seats: Seat[];
  seat: number;
  pointing: Pointing;
}

/** A seat's Validation token. */
export function Token({ seats, seat, pointing }: Props) {
  const element = useRef<HTMLButtonElement>(null);
  const lastSeen = useContext(SpotsContext);
  const slot = pointing.marks[seat] ?? null;
  useLayoutEffect(() => {
    const box = element.current?.getBoundingClientRect();
    if (!box?.width || !lastSeen) return;
    const [from, to] = [lastSeen.get(seat), { x: box.x + scrollX, y: box.y + scrollY, slot }];
    lastSeen.set(seat, to);
    if (!from || from.slot === slot || slot === null || prefersStillness()) return;
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px` };
    element.current?.animate([start, { translate: "0 0" }], { duration: 450, easing: "ease-in-out" });
  }, [seat, slot, lastSeen]);
  const lifted = pointing.lifted === seat;
  return (
    <button
      ref={element}
      class={`pa-token ${pointing.onSeat && (lifted || pointing.everyToken || (slot === null && typeof pointing.lifted !== "number")) ? "glow" : ""}`}
      style={{ "--seat": seatColour(seat) }}
      aria-label={t("paris.token", { name: nameOf(seats, seat) })}
      title={seats[seat]?.name ?? undefined}
      aria-pressed={lifted}
      disabled={!pointing.onSeat}
      draggable={!!pointing.onDrop}
      onDragStart={(event) => event.dataTransfer?.setData(DRAGGED, String(seat))}
      onClick={() => pointing.onSeat?.(seat)}
    >
      <SeatMark seat={seat} />
      <bdi>{seats[seat]?.name}</bdi>
    </button>
  );
}

/** P8: a token already on that card takes the moved one's old place. */
export function withToken(marks: Pointing["marks"], seat: number, slot: number): Pointing["marks"] {
  return marks.map((old, owner) => (owner === seat ? slot : old === slot ? (marks[seat] ?? null) : old));
}
