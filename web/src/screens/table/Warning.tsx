import { useEffect } from "preact/hooks";
import { api, atTable, attempt } from "../../connection/api";
import { useSecondsUntil } from "../../connection/time";
import type { Shapes, State } from "../../connection/types";
import type { HeldPlace } from "../../connection/useTable";
import { t } from "../../shared/locales";
import { chime } from "../../shared/sound";
import { nameOf } from "../seats";

interface Props {
  state: State;
  places: HeldPlace[];
  warning: Shapes["SeatWarning"];
  onMenu: () => void;
}

/** A player has been asked whether they are still there. */
export function Warning({ state: { table, seats }, places, warning, onMenu }: Props) {
  const seconds = useSecondsUntil(warning.until);
  const token = places.find(({ seat }) => seat === warning.seat)?.token;
  const mayAct = places.some(({ seat }) => seat !== null && [seat, warning.seat].includes(table.host!));
  const words = `warning.${token ? "yours" : "theirs"}${seconds ? "" : ".over"}`;
  useEffect(() => void (token && chime()), [token]);
  if (seconds === null) return null;
  return (
    <div class={`banner ${token ? "urgent" : ""}`}>
      <p>{t(words, { name: nameOf(seats, warning.seat), seconds })}</p>
      {token && (
        <span class="unseen" role="alert">
          {t("warning.aloud")}
        </span>
      )}
      {token ? (
        <button
          class="button primary"
          onClick={() => void attempt(api.POST("/api/tables/{table}/answer", atTable(table.id, token)))}
        >
          {t("warning.answer")}
        </button>
      ) : (
        mayAct &&
        !seconds && (
          <button class="button primary" onClick={onMenu}>
            {t("warning.go_on")}
          </button>
        )
      )}
    </div>
  );
}
