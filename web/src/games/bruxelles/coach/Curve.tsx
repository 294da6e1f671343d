import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { SEAT_SHAPES, seatColour, SeatName } from "../../../screens/seats";
import type { Point } from "../types";
import { percent } from "./words";

const LEVELS = [1, 0.5, 0];
const SHAPES_A_LINE = 7;

interface Props {
  curve: Point[];
  seats: Seat[];
}

/** The index of each round's first point. */
function openings(curve: Point[]): number[] {
  return curve.flatMap(({ round }, index) => (round === curve[index - 1]?.round ? [] : [index]));
}

/** Each seat's chance of winning. Lines stretch with the dialog; the shapes and words on them do not. */
export function Curve({ curve, seats }: Props) {
  const x = (index: number) => (100 * index) / Math.max(1, curve.length - 1);
  const y = (chance = 0) => 100 * (1 - chance);
  const starts = openings(curve);
  const stride = Math.max(seats.length, Math.round(curve.length / SHAPES_A_LINE));
  // Each seat's shapes are set off from the others', as lines often run together.
  const hasShape = (index: number, seat: number) =>
    index % stride === Math.floor((seat * stride) / seats.length) || index === curve.length - 1;
  return (
    <div class="bx-curve" role="img" aria-label={t("bruxelles.review.curve")}>
      <div class="bx-levels">
        {LEVELS.map((level) => (
          <span key={level}>{percent(level)}</span>
        ))}
      </div>
      <div class="bx-plot">
        {starts.map((start, round) => (
          <div
            key={start}
            class="bx-band"
            style={{ left: `${x(start)}%`, right: `${100 - x(starts[round + 1] ?? curve.length - 1)}%` }}
          >
            <span>{t("bruxelles.review.round", { round: curve[start]?.round ?? 0 })}</span>
            <span class="bx-band-number">{curve[start]?.round}</span>
          </div>
        ))}
        <svg class="bx-lines" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="bx-even" d="M0 50h100" />
          {seats.map((_, seat) => (
            <polyline
              key={seat}
              points={curve.map(({ chances }, index) => `${x(index)},${y(chances[seat])}`).join(" ")}
              stroke={seatColour(seat)}
            />
          ))}
        </svg>
        {curve.flatMap(({ chances }, index) =>
          chances.map(
            (chance, seat) =>
              hasShape(index, seat) && (
                <svg
                  key={`${index} ${seat}`}
                  class="seat-mark"
                  viewBox="-1 -1 26 26"
                  style={{ left: `${x(index)}%`, top: `${y(chance)}%` }}
                >
                  <path d={SEAT_SHAPES[seat]} fill={seatColour(seat)} />
                </svg>
              ),
          ),
        )}
      </div>
    </div>
  );
}

/** The same in figures, for those who cannot see it. */
export function Figures({ curve, seats }: Props) {
  const last = curve.length - 1;
  return (
    <details class="bx-figures">
      <summary>{t("bruxelles.review.figures")}</summary>
      <table>
        <thead>
          <tr>
            <td />
            {seats.map((_, seat) => (
              <th key={seat} scope="col">
                <SeatName seats={seats} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...openings(curve), last].map((index, round) => (
            <tr key={round}>
              <th scope="row">
                {t(`bruxelles.review.${index === last ? "end" : "start_of"}`, {
                  round: curve[index]?.round ?? 0,
                })}
              </th>
              {curve[index]?.chances.map((chance, seat) => (
                <td key={seat}>{percent(chance)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
