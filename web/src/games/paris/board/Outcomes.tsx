import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { nameOf, seatColour, SeatName } from "../../../screens/seats";
import { whyOf } from "../asides";
import type { Place, Reveal } from "../types";
import { Picture } from "./Card";
import { Remark } from "./Remark";
import { Told } from "./Stories";

interface Props {
  seats: Seat[];
  place: Place;
  reveal: Reveal;
  turned: number;
  /** The card that is being turned over. */
  lit?: number | null;
}

/** For each story, once it is known: the card that was picked, and why. */
export function Outcomes({ seats, place: { view, asides }, reveal, turned, lit }: Props) {
  return (
    <div class="pa-stories pa-outcomes" style={{ "--players": seats.length }}>
      {view.players.map(({ told, captured }, seat) => {
        const [slot, mark] = [reveal.pairing[seat]!, reveal.marks[seat]];
        const known = slot <= turned;
        const why = known && whyOf(asides, reveal.round, slot);
        const story = known ? told?.[reveal.round - 1] : undefined;
        const verdict = slot === mark ? "right" : "wrong";
        return (
          <section
            key={seat}
            class={`pa-outcome ${slot === lit ? "lit" : ""}`}
            style={{ "--seat": seatColour(seat) }}
            aria-label={t("paris.story.of", { name: nameOf(seats, seat) })}
            tabIndex={0}
          >
            <div class="pa-outcome-head">
              <Picture key={known} card={known ? (reveal.slots[slot - 1] ?? null) : null} />
              <div>
                <SeatName seats={seats} seat={seat} />
                <p class={known ? verdict : ""}>
                  {t(`paris.outcome.${known ? verdict : "unknown"}`, { slot, mark: mark ?? "" })}
                </p>
              </div>
            </div>
            {why && <Remark aside={why} seats={seats} />}
            {story !== undefined && <Told text={story} />}
            {captured && !told && <p class="pa-aloud">{t("paris.story.captured")}</p>}
          </section>
        );
      })}
    </div>
  );
}
