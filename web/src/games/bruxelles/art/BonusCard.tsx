import type { Bonus, BottomHalf } from "../types";
import { Phrase, type Sign } from "./Glyph";
import { Mirrored } from "./Mirrored";
import { BRASS, CREAM, INK } from "./palette";

const BOTTOM_HALVES: Record<BottomHalf, Sign[]> = {
  houses: [["vp", 2], "each", "houses", "different"],
  nobles: [["vp", 2], "each", "nobles"],
  artworks: [["vp", 2], "each", "artworks", "different"],
  money: [["vp", 3], "each", ["bef", 2]],
};

export function BonusCard({ bonus, half }: { bonus: Bonus; half: BottomHalf }) {
  return (
    <svg class="bx-card" viewBox="0 0 120 62" aria-hidden="true">
      <rect width="120" height="62" rx="8" fill={BRASS} />
      <rect x="2" y="2" width="116" height="58" rx="6" fill={INK} />
      <path d="M2 8q0-6 6-6h104q6 0 6 6v30c-20-7-36-2-58-2s-38-5-58 2z" fill={CREAM} />
      <Mirrored width={120}>
        <path
          d="M28 30C10 34 4 22 9 12c4-7 14-3 11 3-2 3-6 2-6-1"
          fill="none"
          stroke={BRASS}
          stroke-width="1.5"
          stroke-linecap="round"
        />
      </Mirrored>
      <Phrase signs={bonus === "pardon" ? ["prison", "pardon"] : [bonus, "up"]} x={60} y={19} size={27} />
      <Phrase signs={BOTTOM_HALVES[half]} x={60} y={48} size={20} />
    </svg>
  );
}
