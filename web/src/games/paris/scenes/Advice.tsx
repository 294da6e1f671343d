import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { nameOf, seatColour, SeatMark } from "../../../screens/seats";
import { Remark } from "../board/Remark";
import type { Aside, Marks } from "../types";

interface Props {
  advice: Aside;
  seats: Seat[];
  marks: Marks;
  onTake: (seat: number, slot: number) => void;
}

/** A bot's one suggestion of the round: its reason, how sure it is, and the tap that takes it. */
export function Advice({ advice, seats, marks, onTake }: Props) {
  const { seat, slot, chance } = advice;
  const values = { name: nameOf(seats, seat), slot };
  return (
    <div class="pa-advice" role="status">
      <Remark aside={advice} seats={seats}>
        <span class="pa-advice-foot">
          {chance !== undefined && (
            <span class="pa-sureness" style={{ "--chance": chance }}>
              {t("paris.advice.sure", { percent: Math.min(99, Math.round(100 * chance)) })}
            </span>
          )}
          {marks[seat] === slot ? (
            <b>✓ {t("paris.advice.lies", values)}</b>
          ) : (
            <button class="button" onClick={() => onTake(seat, slot)}>
              {t("paris.advice.take", values)}
            </button>
          )}
        </span>
      </Remark>
    </div>
  );
}

/** Lies on the card that the advice is for. */
export function AdviceLabel({ advice, seats }: Pick<Props, "advice" | "seats">) {
  return (
    <span class="pa-label advised" style={{ "--seat": seatColour(advice.seat) }}>
      <SeatMark seat={advice.seat} /> {t("paris.advice.label", { name: nameOf(seats, advice.seat) })}
    </span>
  );
}
