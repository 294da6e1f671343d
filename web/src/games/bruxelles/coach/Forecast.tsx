// Who is ahead: each score if everyone passed from here on, as the server's rules play it out.
import { useCallback } from "preact/hooks";
import { api, atTable, useAnswer } from "../../../connection/api";
import type { Shapes } from "../../../connection/types";
import { Dialog } from "../../../shared/Dialog";
import { t } from "../../../shared/locales";
import { namesOf, SeatName } from "../../../screens/seats";
import { Icon, type GlyphName } from "../art/Glyph";
import { useScene } from "../context";
import { signed } from "./words";

const SOURCES: Record<string, GlyphName> = {
  building: "materials",
  exhibitions: "artworks",
  arms: "prestige",
  nobles: "nobles",
  houses: "houses",
  materials: "materials",
  expo: "expo",
  bonuses: "bef",
};

export function ForecastButton({ onClick }: { onClick: () => void }) {
  return (
    <button class="bx-key-button" onClick={onClick}>
      <b aria-hidden="true">Σ</b> {t("study.ahead")}
    </button>
  );
}

interface Props {
  table: string;
  /** A replay's. A table's is asked for, and again at each move. */
  given?: Shapes["Forecast"] | null;
  moment: string;
  onClose: () => void;
}

export function Forecast({ table, given, moment, onClose }: Props) {
  const ask = useCallback(() => api.GET("/api/tables/{table}/forecast", atTable(table)), [table]);
  const [answer, refusal] = useAnswer(given ? null : ask, moment);
  const forecast = given ?? answer;
  return (
    <Dialog title={t("study.ahead")} class="bx-forecast" onClose={onClose}>
      {refusal && <p class="problem">{refusal.message}</p>}
      {forecast ? <Sheet {...forecast} /> : !refusal && <p>{t("study.ahead.counting")}</p>}
      <p class="hint">{t("study.ahead.about")}</p>
    </Dialog>
  );
}

function Sheet({ scores, sources }: Shapes["Forecast"]) {
  const { seats } = useScene();
  const [best = 0, second = 0] = scores.toSorted((a, b) => b - a);
  const leaders = scores.flatMap((score, seat) => (score === best ? [seat] : []));
  const led = (seat: number) => (leaders.includes(seat) ? "bx-winner" : undefined);
  return (
    <div class="bx-sheet" tabIndex={0} role="group" aria-label={t("bruxelles.sheet")}>
      <p role="status">
        {t(best > second ? "study.ahead.leads" : "study.ahead.level", {
          names: namesOf(seats, leaders),
          vp: best - second,
        })}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {scores.map((_, seat) => (
              <th key={seat} scope="col" class={led(seat)}>
                <SeatName seats={seats} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(SOURCES).map(([source, sign]) => (
            <tr key={source}>
              <th scope="row">
                <span>
                  <Icon sign={sign} />
                  {t(`study.source.${source}`)}
                </span>
              </th>
              {sources.map(({ [source]: vp }, seat) => (
                <td key={seat} class={led(seat)}>
                  {vp ? signed(vp) : "·"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("bruxelles.sheet.total")}</th>
            {scores.map((score, seat) => (
              <td key={seat} class={led(seat)}>
                {signed(score)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
