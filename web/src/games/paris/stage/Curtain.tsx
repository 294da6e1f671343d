import { seatColour } from "../../../screens/seats";
import { t } from "../../../shared/locales";
import { Picture } from "../board/Card";
import { Icon } from "../board/Icon";
import type { Shown } from "../shown";
import { Name } from "./parts";

/** How it ended, with each player's cards and score. */
export function Curtain({ shown: { seats, place, result } }: { shown: Shown }) {
  const ending = result?.ending ?? "caught";
  const { players, scores } = place.view;
  return (
    <section class="pa-tv-curtain" data-stage="over">
      <div class="pa-tv-event">
        <Icon name={ending === "caught" ? "beast" : "ring"} />
        <div>
          <h2>{t(`paris.ending.${ending}`)}</h2>
          <p>{t(`paris.ending.${ending}.words`)}</p>
        </div>
      </div>
      <ul>
        {scores.map((score, seat) => (
          <li key={seat} style={{ "--seat": seatColour(seat) }}>
            <div class="pa-tv-fan">
              {players[seat]?.cards?.map((card) => (
                <Picture key={card} card={card} />
              ))}
            </div>
            <h3>
              <Name seats={seats} seat={seat} />
            </h3>
            <p>{t("stage.followed", { followed: score.followed, told: score.told })}</p>
            {score.placed > 0 && <p>{t("stage.placed", { right: score.right, placed: score.placed })}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
