import { listOf, t } from "../../../shared/locales";
import { nameOf, namesOf, SeatMark } from "../../../screens/seats";
import type { Seat } from "../../../connection/types";
import { useScene } from "../context";
import type { Standing } from "../types";

export function leadInWords(leaders: number[], seats: Seat[]): string {
  return leaders.length
    ? t("bruxelles.leads", { names: namesOf(seats, leaders), count: leaders.length })
    : t("bruxelles.leads.nobody");
}

/** What each seat has towards a majority, with those who lead picked out. */
export function Tally({ standing }: { standing: Standing }) {
  const { seats } = useScene();
  const present = standing.totals.map((total, seat) => ({ total, seat })).filter(({ total }) => total > 0);
  const shares = present.map(({ seat, total }) => `${nameOf(seats, seat)} ${total}`);
  if (standing.neutral) shares.push(`${t("bruxelles.neutral")} ${standing.neutral}`);
  const label = `${leadInWords(standing.leaders, seats)} ${listOf(shares)}`;
  return (
    <span class="bx-tally" role="img" aria-label={label} title={label}>
      {present.map(({ seat, total }) => (
        <span key={seat} class={standing.leaders.includes(seat) ? "bx-leader" : undefined}>
          <SeatMark seat={seat} />
          {total}
        </span>
      ))}
      {Boolean(standing.neutral) && (
        <span>
          <i class="bx-neutral-mark" />
          {standing.neutral}
        </span>
      )}
    </span>
  );
}
