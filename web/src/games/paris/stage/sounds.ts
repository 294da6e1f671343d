import { useEffect, useRef } from "preact/hooks";
import { chime, type Tune } from "../../../shared/sound";
import type { Revealing, Shown } from "../shown";

const TUNES = {
  right: { hertz: [523, 784], apart: 0.1 },
  ring: { hertz: [784, 988, 1175, 1568], apart: 0.08, lasting: 0.9 },
  wrong: { hertz: [233, 196], apart: 0.18, wave: "triangle" },
  turn: { hertz: [294], lasting: 0.2, wave: "triangle" },
  step: { hertz: [110, 98], apart: 0.35, lasting: 0.35, wave: "sawtooth" },
  caught: { hertz: [220, 208, 196, 131], apart: 0.3, lasting: 1.2, wave: "sawtooth" },
  won: { hertz: [523, 659, 784, 1047, 784, 1047], apart: 0.16, lasting: 1 },
} satisfies Record<string, Tune>;

export function soundOf({ past, reveal }: Pick<Revealing, "past" | "reveal">): keyof typeof TUNES | null {
  const { slot = null, lines = [] } = past.at(-1) ?? {};
  if (slot !== null) {
    const owner = reveal.pairing.indexOf(slot);
    if (lines.some(({ key }) => key === "ring")) return "ring";
    return owner < 0 ? "turn" : reveal.marks[owner] === slot ? "right" : "wrong";
  }
  const [line] = lines;
  if (line?.key === "end") return line.ending === "caught" ? "caught" : "won";
  const sounds: Partial<Record<string, keyof typeof TUNES>> = {
    beast: "step",
    captured: "caught",
    item: "ring",
  };
  return sounds[line?.key ?? ""] ?? null;
}

/** One sound for each beat of a reveal. */
export function useSounds({ revealing }: Shown, on: boolean): void {
  const beat = revealing && `${revealing.reveal.round} ${revealing.past.length}`;
  const due = useRef<keyof typeof TUNES | null>(null);
  due.current = on && revealing ? soundOf(revealing) : null;
  useEffect(() => void (due.current && chime(TUNES[due.current])), [beat]);
}
