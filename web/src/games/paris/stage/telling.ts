// Bots tell their stories in a moment. The room hears them, and sees them, one after another.
import { useEffect, useReducer, useState } from "preact/hooks";
import { speak, type Manner } from "../../../shared/speech";
import type { Shown } from "../shown";
import type { Place } from "../types";

const READING_MS_A_LETTER = 55;
const SHORTEST_MS = 2500;
const LONGEST_MS = 20_000;
const BREATH_MS = 700;

const MANNERS: Record<string, Manner> = {
  Anatole: { pitch: 0.85, rate: 1.12 },
  Berthe: { pitch: 1.05, rate: 0.85 },
  Firmin: { pitch: 0.55, rate: 0.88 },
  Gaspard: { pitch: 0.7, rate: 1 },
  Léonie: { pitch: 1.4, rate: 0.94 },
  Odile: { pitch: 1.2, rate: 1.05 },
  Zélie: { pitch: 1.7, rate: 1.18 },
};

/** A bot that stands in for a person, or is the operator's own, has a manner by its seat. */
export function mannerOf(name: string | null, seat: number): Manner {
  return MANNERS[name ?? ""] ?? { pitch: 0.62 + 0.18 * seat, rate: seat % 2 ? 0.92 : 1.08 };
}

export interface Telling {
  seat: number;
  text: string;
}

/** This round's stories in words, in the order told. What a captured seat has told is never among them. */
export function tellingsOf({ view, log }: Pick<Place, "view" | "log">): Telling[] {
  const start = log.findLastIndex(({ key }) => key === "round" || key === "final_scene");
  return log.slice(start + 1).flatMap((line) => {
    if (line.key !== "tell") return [];
    const player = view.players[line.seat];
    const text = player && !player.captured && player.told?.at(-1);
    return text ? { seat: line.seat, text } : [];
  });
}

/** Kept outside the components, which an undo mounts anew. */
const heard = new Set<string>();

/** The story that has the room's attention, if any. Where `speaks`, a bot's is read aloud. */
export function useTelling({ table, seats, place, revealing }: Shown, speaks: boolean): Telling | undefined {
  const { view } = place;
  const keyOf = ({ seat, text }: Telling) => `${table.id} ${view.round} ${seat} ${text}`;
  const tellings = revealing || view.phase === "over" ? [] : tellingsOf(place);
  // Whoever comes after the Narration goes straight to the present.
  useState(() => view.phase === "narration" || tellings.forEach((each) => heard.add(keyOf(each))));
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const telling = tellings.find((each) => !heard.has(keyOf(each)));
  const [key, text, seat] = [telling && keyOf(telling), telling?.text ?? "", telling?.seat ?? 0];
  const name = seats[seat]?.name ?? null;
  const aloud = speaks && seats[seat]?.kind === "bot";
  const { language } = table;
  useEffect(() => {
    if (!key) return;
    let timer = 0;
    const goOn = (ms: number) => (timer = window.setTimeout(() => (heard.add(key), redraw()), ms));
    const readingMs = Math.min(SHORTEST_MS + text.length * READING_MS_A_LETTER, LONGEST_MS);
    const hush = aloud
      ? speak(text, language, mannerOf(name, seat), (spoken) => goOn(spoken ? BREATH_MS : readingMs))
      : void goOn(readingMs);
    return () => {
      clearTimeout(timer);
      hush?.();
    };
  }, [key, text, seat, name, aloud, language, redraw]);
  return telling;
}
