import { answerOf, api, atTable, attempt, reasonOf } from "../../connection/api";
import type { Joining } from "../../connection/joining";
import type { State } from "../../connection/types";
import type { HeldPlace } from "../../connection/useTable";
import { gameNamed } from "../registry";
import { Join } from "../lobby/Join";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { seatsLink } from "../../connection/link";
import { namesOf } from "../seats";
import { Warning } from "./Warning";

interface Props {
  state: State;
  places: HeldPlace[];
  invite: string | null;
  joining: Joining;
  onMenu: () => void;
}

/** What stands between the table and its next move, or what may follow the game. */
export function Banner({ state, places, invite, joining, onMenu }: Props) {
  const { table, seats } = state;
  const tokens = places.flatMap((place) => place.token ?? []);
  if (state.result || table.abandoned) return <Afterwards state={state} tokens={tokens} />;
  if (!state.view) return null;
  const warning =
    table.warnings.find((each) => places.some(({ seat }) => seat === each.seat)) ?? table.warnings[0];
  const lent = places.filter(({ seat }) => seat !== null && seats[seat]?.kind === "bot");
  if (lent.length) {
    return (
      <div class="banner">
        <p>
          {t("banner.stand_in", {
            names: namesOf(
              seats,
              lent.flatMap(({ seat }) => seat ?? []),
            ),
          })}
        </p>
        <button
          class="button primary"
          onClick={() =>
            lent.forEach(
              ({ token }) => void attempt(api.POST("/api/tables/{table}/resume", atTable(table.id, token))),
            )
          }
        >
          {t("menu.resume")}
        </button>
      </div>
    );
  }
  if (warning) return <Warning key={warning.until} {...{ state, places, warning, onMenu }} />;
  const open = seats.flatMap((seat, number) => (seat.kind === "open" ? number : []));
  if (open.length) {
    return (
      <div class="banner">
        <p>
          {t("banner.open", { names: namesOf(seats, open) })}{" "}
          {!invite && !tokens.length && !joining.busy && t("lobby.no_invite")}
        </p>
        {invite ? (
          <Join table={table.id} invite={invite} held={tokens.length} joining={joining} />
        ) : (
          tokens.length > 0 && (
            <button class="button primary" onClick={onMenu}>
              {t("banner.invite")}
            </button>
          )
        )}
      </div>
    );
  }
  if (tokens.length || joining.busy) return null;
  return <p class="banner">{t(invite ? "banner.too_late" : "banner.watching")}</p>;
}

function Afterwards({ state: { table, result }, tokens }: { state: State; tokens: string[] }) {
  const rematch = async () => {
    try {
      // A player asks even if there is one already, since that one may have been deleted.
      const { rematch: next } = tokens.length
        ? (await answerOf(api.POST("/api/tables/{table}/rematch", atTable(table.id, tokens[0])))).table
        : table;
      if (next) location.assign(seatsLink(next, tokens));
    } catch (error) {
      notify(reasonOf(error));
    }
  };
  return (
    <div class="banner afterwards">
      {table.abandoned && <p>{t("banner.abandoned")}</p>}
      {result && (
        <a class="button" href={`/t/${table.id}/replay`}>
          {t("replay")}
        </a>
      )}
      {result && gameNamed(table.game).Review && (
        <a class="button" href={`/t/${table.id}/replay#review`}>
          {t("replay.review")}
        </a>
      )}
      {(tokens.length > 0 || table.rematch) && (
        <button class="button primary" onClick={() => void rematch()}>
          {t(table.rematch ? "banner.join_rematch" : "banner.rematch")}
        </button>
      )}
    </div>
  );
}
