import { nameOf, seatColour, SeatMark } from "../../../screens/seats";
import { FitText } from "../../../shared/FitText";
import { t } from "../../../shared/locales";
import { Picture } from "../board/Card";
import type { Shown } from "../shown";
import { Name } from "./parts";

interface Props {
  shown: Shown;
  seat: number;
  /** Absent while the seat has yet to tell. */
  text?: string;
}

/** Whose story it is: their card, their words, and the story so far. */
export function Teller({ shown: { seats, place }, seat, text }: Props) {
  const { view } = place;
  const { cards, told } = view.players[seat]!;
  const before = (text ? told?.slice(0, -1) : told)?.filter(Boolean) ?? [];
  const [next] = view.phase === "narration" && text ? view.to_tell : [];
  const name = nameOf(seats, seat);
  return (
    <section class="pa-tv-teller" data-stage="teller" style={{ "--seat": seatColour(seat) }}>
      <Picture card={cards?.at(-1) ?? null} />
      <div class="pa-tv-telling">
        <h2>
          <SeatMark seat={seat} /> {t("paris.story.of", { name })}
        </h2>
        <FitText least={0.5} class="pa-tv-words">
          {text ? (
            <p dir="auto">{text}</p>
          ) : (
            <p class="pa-tv-quiet">
              {t(seats[seat]?.kind === "bot" ? "stage.thinking" : "stage.tell", { name })}
            </p>
          )}
        </FitText>
        {(before.length > 0 || (cards?.length ?? 0) > 1) && (
          <div class="pa-tv-before">
            <div>
              {cards?.slice(0, -1).map((card) => (
                <Picture key={card} card={card} />
              ))}
            </div>
            <FitText least={0.85}>
              {before.map((words, index) => (
                <p key={index} dir="auto">
                  {words}
                </p>
              ))}
            </FitText>
          </div>
        )}
        <p class="pa-tv-foot">
          <span>
            {t("paris.main")} <Name seats={seats} seat={view.main} />
          </span>
          {next !== undefined && (
            <span>
              {t("stage.next")} <Name seats={seats} seat={next} />
            </span>
          )}
        </p>
      </div>
    </section>
  );
}
