// One device, several people: the screen shows the team's view, and is covered while it changes hands.
import { useState } from "preact/hooks";
import type { Place } from "../types";

const SECRET_PHASES = ["pairing", "show", "swap"];

export interface Handover {
  to: "main" | "team";
  main: number;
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
  return { place: team, handover: { to: secret ? "main" : "team", main, done: () => setTakenFor(secret) } };
}
