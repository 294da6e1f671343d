// How far this device has got in telling the latest reveal.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadDraft, saveDraft } from "../../../shared/drafts";
import { prefersStillness } from "../../../shared/motion";
import { whyOf } from "../asides";
import type { Place, Reveal, SceneProps } from "../types";
import { beatsOf, revealAt, type Beat } from "./beats";

const FIRST_MS = 700;
const BEAT_MS = 1500;
/** More, for each letter of the reason that comes with a card. */
const LETTER_MS = 40;
const LINGER_MS = 5000;

export interface Revealing {
  /** A card that a captured seat has won is null, like any that lies face down. */
  reveal: Reveal;
  /** The beats so far. The last is the one being told. */
  past: Beat[];
  /** How many cards have been turned over. */
  turned: number;
  finished: boolean;
  /** The number of the last line of chat from before the reveal. */
  chatBefore: number;
  skip: () => void;
  close: () => void;
}

interface Progress {
  round: number;
  count: number;
  closed: boolean;
  chatBefore: number;
}

export function useReveal(place: Place, draftKey: string, mode: SceneProps["mode"]): Revealing | null {
  const { view, log, chat, asides } = place;
  const { reveal } = view;
  const beats = reveal ? beatsOf(reveal, log) : [];
  const [round, total] = [reveal?.round ?? 0, beats.length];
  const latestChat = chat.at(-1)?.number ?? -1;
  const chatSeen = useRef(latestChat);
  // A newcomer goes straight to the present. A player who reloads, or comes back, goes on where they were.
  const key = mode === "play" || mode === "lesson" ? `${draftKey}.reveal` : null;
  const [kept, setKept] = useState<Progress>(() => {
    const present = { round, count: total, closed: true, chatBefore: latestChat };
    return key ? loadDraft(key, present) : present;
  });
  useLayoutEffect(() => void (key && saveDraft(key, null, kept)), [key, kept]);

  const from = kept.round === round ? kept.count : 0;
  const begins = total > 0 && (kept.round !== round || (kept.closed && from < total));
  // After the Vortex the telling takes up again, at once.
  const first = prefersStillness() ? total : from && from + 1;
  const progress = begins ? { round, count: first, closed: false, chatBefore: chatSeen.current } : kept;
  chatSeen.current = latestChat;
  if (begins) setKept(progress);
  const { count, closed, chatBefore } = progress;
  const finished = count >= total;
  const why = whyOf(asides, round, beats[count - 1]?.slot ?? 0);
  const beatMs = count ? BEAT_MS + LETTER_MS * (why?.text.length ?? 0) : FIRST_MS;
  const wait = finished ? mode === "screen" && !closed && LINGER_MS : beatMs;
  useEffect(() => {
    if (!wait) return;
    const next = finished ? { closed: true } : { count: count + 1 };
    const timer = setTimeout(() => setKept((old) => ({ ...old, ...next })), wait);
    return () => clearTimeout(timer);
  }, [round, count, finished, wait]);

  const steppedOn =
    mode === "replay" && log.slice(revealAt(log)).some(({ key }) => /^(tell|pair)$/.test(key));
  if (!reveal || closed || steppedOn) return null;
  return {
    reveal,
    past: beats.slice(0, count),
    turned: Math.min(count, reveal.resolved),
    finished,
    chatBefore,
    skip: () => setKept({ ...progress, count: total }),
    close: () => setKept({ ...progress, count: total, closed: true }),
  };
}
