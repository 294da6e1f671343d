import { useState } from "preact/hooks";
import { Dialog } from "../../../shared/Dialog";
import { t } from "../../../shared/locales";
import { Picture } from "../board/Card";
import type { Clue } from "../types";

interface Props {
  card: number | null;
  clues: Clue[];
  onLay: (x: number | null, y: number | null) => void;
  onClose: () => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

/** A card at full size, to point at the detail that a Ring goes on. */
export function LayRing({ card, clues, onLay, onClose }: Props) {
  const [cursor, setCursor] = useState<{ x: number; y: number } | null>(null);
  const percent = (value: number) => Math.round(Math.max(0, Math.min(100, value)));
  return (
    <Dialog title={t("paris.clue.detail")} class="pa-enlarged" onClose={onClose}>
      <button
        class="pa-aim"
        aria-label={t("paris.clue.aim")}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          setCursor({ x: percent((cursor?.x ?? 50) + step[0]), y: percent((cursor?.y ?? 50) + step[1]) });
        }}
        onClick={({ currentTarget, clientX, clientY, detail }) => {
          const { left, top, width, height } = currentTarget.getBoundingClientRect();
          // A click that no pointer made came from the keyboard.
          if (!detail) onLay(cursor?.x ?? 50, cursor?.y ?? 50);
          else onLay(percent((100 * (clientX - left)) / width), percent((100 * (clientY - top)) / height));
        }}
      >
        <Picture card={card} clues={cursor ? [...clues, { slot: 0, ...cursor }] : clues} />
      </button>
      <button class="button" onClick={() => onLay(null, null)}>
        {t("paris.clue.whole")}
      </button>
    </Dialog>
  );
}
