// The server resolves a round in one go. The page tells it beat by beat, from the view before and the log.
import { useEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../../shared/motion";
import type { Line, Reveal, SceneProps, View } from "./types";

const BEAT_MS = 1500;
const LINGER_MS = 5000;
const EVENTS = ["item", "trapped", "trap_missed", "beast", "hunt", "redraw", "captured"];

/** A card is turned over, or something in the log happens. */
export type Beat = { slot: number } | { line: Line };

export interface RevealState {
  reveal: Reveal;
  /** The table as it stands after the beats so far. */
  view: View;
  past: Beat[];
  finished: boolean;
  skip: () => void;
  close: () => void;
}

export function useReveal(view: View, log: Line[], mode: SceneProps["mode"]): RevealState | null {
  const previous = useRef(view);
  const running = useRef<{ before: View; reveal: Reveal; beats: Beat[]; logged: number } | null>(null);
  const [progress, setProgress] = useState({ round: 0, count: 0, closed: false });
  const before = previous.current;
  previous.current = view;
  // Only a round whose cards this page has seen is told: a reload goes straight to the present.
  if (view.reveal?.round === before.round && before.reveal?.round !== before.round && before.slots.length) {
    running.current = { before, reveal: view.reveal, beats: beatsOf(view.reveal, log), logged: log.length };
  }
  const run = running.current;
  const round = run?.reveal.round ?? 0;
  const total = run?.beats.length ?? 0;
  const { count, closed } =
    progress.round === round ? progress : { count: prefersStillness() ? total : 0, closed: false };
  useEffect(() => {
    if (count >= total) return;
    const timer = setTimeout(
      () => setProgress({ round, count: count + 1, closed: false }),
      count ? BEAT_MS : 700,
    );
    return () => clearTimeout(timer);
  }, [round, count, total]);
  useEffect(() => {
    if (mode !== "screen" || count < total || closed) return;
    const timer = setTimeout(() => setProgress({ round, count, closed: true }), LINGER_MS);
    return () => clearTimeout(timer);
  }, [mode, round, count, total, closed]);
  if (!run || closed || (mode === "replay" && log.length > run.logged)) return null;
  const past = run.beats.slice(0, count);
  const reveal = { ...run.reveal, slots: run.before.slots };
  return {
    reveal,
    view: past.reduce((table, beat) => after(table, beat, reveal), { ...run.before, agreed: [] } as View),
    past,
    finished: count >= total,
    skip: () => setProgress({ round, count: total, closed: false }),
    close: () => setProgress({ round, count: total, closed: true }),
  };
}

function beatsOf(reveal: Reveal, log: Line[]): Beat[] {
  const since = log.slice(log.findLastIndex((line) => line.key === "reveal"));
  return [
    ...Array.from({ length: reveal.resolved }, (_, index) => ({ slot: index + 1 })),
    ...since.filter((line) => EVENTS.includes(line.key)).map((line) => ({ line })),
  ];
}

function after(view: View, beat: Beat, reveal: Reveal): View {
  if ("line" in beat) {
    const { key, row, item, seats } = beat.line;
    const caught = key === "captured" ? (seats ?? []) : [];
    return {
      ...view,
      beast: key === "beast" ? (row ?? view.beast) : view.beast,
      item: item ?? view.item,
      players: view.players.map((player, seat) =>
        caught.includes(seat) ? { ...player, captured: true } : player,
      ),
    };
  }
  const owner = reveal.pairing.indexOf(beat.slot);
  if (view.final || reveal.marks[owner] !== beat.slot) return view;
  const card = view.slots[beat.slot - 1] ?? 0;
  const players = view.players.map((player, seat) =>
    seat === owner ? { ...player, row: player.row + 1, cards: [...(player.cards ?? []), card] } : player,
  );
  const rings = view.board.rings.filter((row) => players.some((player) => player.row >= row)).length;
  return { ...view, players, rings };
}
