import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { SeatName } from "../../../screens/seats";
import type { Judgement } from "../types";
import { moveInWords, percent, reasonsInWords } from "./words";

interface Props {
  title: string;
  line: Judgement["tried"];
  seats: Seat[];
}

/** A move, where it leaves its player, and what would follow. */
export function Judged({ title, line: { move, card, chance, margin, reasons, replies }, seats }: Props) {
  const vp = Math.round(margin);
  const standing = vp > 0 ? "ahead" : vp < 0 ? "behind" : "level";
  const others = seats.length > 2 ? "study.outlook.many" : "study.outlook";
  return (
    <section class="bx-judged">
      <h3>{title}</h3>
      <p>
        <strong>{moveInWords(move, card)}.</strong> {reasonsInWords(reasons)}
      </p>
      <p class="bx-outlook">{t(`${others}.${standing}`, { chance: percent(chance), vp: Math.abs(vp) })}</p>
      {replies.length > 0 && <h4>{t("study.follows")}</h4>}
      <ol>
        {replies.map((reply, index) => (
          <li key={index}>
            <SeatName seats={seats} seat={reply.seat} /> {moveInWords(reply.move, reply.card)}.
          </li>
        ))}
      </ol>
    </section>
  );
}
