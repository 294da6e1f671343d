// One device, several people: the screen shows the team's view, and is covered while it changes hands.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../connection/types";
import { t } from "../../shared/locales";
import { nameOf } from "../../screens/seats";
import { PICTURES } from "./board/Card";
import type { Place } from "./types";

const SECRET_PHASES = ["pairing", "show", "swap"];

export interface Handover {
  to: "main" | "team";
  done: () => void;
}

/** The place whose view may be on the screen, and the handover that must come first, if one must. */
export function useHandover(places: Place[]): { place: Place; handover: Handover | null } {
  const { main, phase, round } = places[0]!.view;
  // Which secret the Main Investigator took the device for, so that it never opens a later one.
  const [takenFor, setTakenFor] = useState<string | null>(null);
  const own = places.find((place) => place.seat === main);
  const team = places.find((place) => place.seat !== main);
  if (!own || !team) return { place: places[0]!, handover: null };
  const secret = SECRET_PHASES.includes(phase) ? `${round} ${phase}` : null;
  if (takenFor === secret) return { place: secret ? own : team, handover: null };
  return { place: team, handover: { to: secret ? "main" : "team", done: () => setTakenFor(secret) } };
}

export function Cover({ seats, main, handover }: { seats: Seat[]; main: number; handover: Handover }) {
  const name = nameOf(seats, main);
  const way = useRef<HTMLButtonElement>(null);
  useEffect(() => way.current?.focus(), [handover.to]);
  return (
    <div class="pa-cover" data-scene="cover">
      <img src={`${PICTURES}/back.svg`} alt="" width={600} height={900} />
      <h2>{t(`paris.cover.${handover.to}`, { name })}</h2>
      <p>{t(`paris.cover.${handover.to}.why`, { name })}</p>
      <button ref={way} class="button primary" onClick={handover.done}>
        {t(`paris.cover.${handover.to}.button`, { name })}
      </button>
    </div>
  );
}
