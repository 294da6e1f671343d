// The server resolves a round in one go. These cut it into beats, and wind the table back to one of them.
import type { Line, Reveal, View } from "../types";

/** A card is turned over, with the steps and Rings that it wins; or, with no slot, one thing happens. */
export interface Beat {
  slot: number | null;
  lines: Line[];
}

const GAINS = ["climb", "ring"];
const USES = ["map", "binoculars", "trap", "duck", "cube", "simon"];

export function revealAt(log: Line[]): number {
  return log.findLastIndex(({ key }) => key === "reveal");
}

/** Of the latest reveal. They go on after the Vortex, which stops the round until its finder has chosen. */
export function beatsOf(reveal: Reveal, log: Line[]): Beat[] {
  const since = log.slice(revealAt(log) + 1);
  const end = since.findIndex(({ key }) => key === "round" || key === "final_scene");
  const lines = end < 0 ? since : since.slice(0, end);
  const gains = lines.filter(({ key }) => GAINS.includes(key));
  return [
    ...Array.from({ length: reveal.resolved }, (_, index) => ({
      slot: index + 1,
      lines: gains.filter((line) => "seat" in line && reveal.pairing[line.seat] === index + 1),
    })),
    ...lines
      .filter((line) => !gains.includes(line) && line.key !== "reshuffle")
      .map((line) => ({ slot: null, lines: [line] })),
  ];
}

/**
 * The table as it stood after the `past` beats. It is made from today's view and never from a remembered one,
 * so what P14 has turned face down since is face down here too.
 */
export function woundBack(view: View, reveal: Reveal, log: Line[], past: Beat[]): View {
  const at = revealAt(log);
  const known = [...log.slice(0, at), ...past.flatMap((beat) => beat.lines)];
  const untold = log.slice(at).filter((line) => !known.includes(line));
  const count = (lines: Line[], key: string, seat?: number) =>
    lines.filter((line) => line.key === key && (seat === undefined || ("seat" in line && line.seat === seat)))
      .length;
  const names = (lines: Line[], key: string, seat: number) =>
    lines.some((line) => line.key === key && "seats" in line && line.seats.includes(seat));
  const players = view.players.map(({ row, cards, told, told_about }, seat) => {
    const tellings = count(known, "tell", seat);
    const slot = reveal.pairing[seat]!;
    const unturned = !past.some((beat) => beat.slot === slot);
    const about = told_about?.slice(0, tellings) ?? null;
    const old = about?.at(-1);
    return {
      row: row - count(untold, "climb", seat),
      captured: names(known, "captured", seat),
      cards: names(untold, "redraw", seat)
        ? cards && (old ? [old] : [])
        : (cards?.filter((card) => !unturned || card !== reveal.slots[slot - 1]) ?? null),
      told: told?.slice(0, tellings) ?? null,
      told_about: about,
    };
  });
  const lastOfItem = known.findLast((line) => "item" in line || USES.includes(line.key));
  const final = view.final && view.round === reveal.round;
  return {
    ...view,
    players,
    final,
    round: reveal.round,
    main: reveal.main,
    phase: "investigation",
    to_act: [],
    to_tell: [],
    beast: view.beast - count(untold, "beast"),
    rings: view.rings - count(untold, "ring"),
    item: lastOfItem && "item" in lastOfItem ? lastOfItem.item : null,
    slots: [],
    marks: reveal.marks,
    agreed: [],
    pairing: null,
    clues: final ? view.clues : [],
    finding: null,
  };
}
