import { post, reasonOf } from "../connection/api";
import type { State } from "../connection/types";
import { gameNamed } from "../games";
import { t } from "../locales";
import type { Place } from "../table/game";
import { tell } from "../table/notices";
import { nameOf, SeatName } from "../table/seats";
import { CopyLink, Reach, useInvitation } from "./Invitation";
import { Join } from "./Join";
import "./lobby.css";

interface Props {
  state: State;
  places: Place<unknown>[];
  invite: string | null;
  onSeated: (token: string) => void;
}

/** A table that waits for its players. */
export function Lobby({ state, places, invite, onSeated }: Props) {
  const { table, seats } = state;
  const { Poster } = gameNamed(table.game);
  const token = places[0]?.token ?? null;
  const [invitation, letIn] = useInvitation(table.id, token);
  const host = places.find((place) => place.seat !== null && place.seat === table.host);
  const free = seats.filter((seat) => seat.kind === "open").length;
  return (
    <main class={`lobby paper ${token ? "seated" : ""}`}>
      <div class="lobby-poster" aria-hidden="true">
        <Poster />
      </div>
      <section class="stack">
        <h2>{token || !invite ? t("lobby.waiting", { count: free }) : t("lobby.invited")}</h2>
        <ul class="lobby-seats">
          {seats.map((seat, number) => (
            <li key={number} data-kind={seat.kind}>
              <SeatName seats={seats} seat={number} />
              {number === table.host && <span class="hint">{t("lobby.host")}</span>}
            </li>
          ))}
        </ul>
        {!token && invite && <Join table={table.id} invite={invite} another={false} onSeated={onSeated} />}
        {!token && !invite && <p class="hint">{t("lobby.no_invite")}</p>}
        {invitation && <Join table={table.id} invite={invitation.invite} another onSeated={onSeated} />}
        {host && <StartEarly state={state} token={host.token} come={seats.length - free} />}
        {token && !host && table.host !== null && (
          <p class="hint">{t("lobby.host_starts", { name: nameOf(seats, table.host) })}</p>
        )}
      </section>
      {invitation && (
        <section class="stack">
          <h2>{t("invite.title")}</h2>
          {invitation.reach !== "machine" && (
            <img class="lobby-qr" src={invitation.to_sit.qr} alt={t("invite.qr")} />
          )}
          <Reach invitation={invitation} letIn={letIn} />
          <CopyLink label={t("invite.link")} url={invitation.to_sit.url} />
        </section>
      )}
    </main>
  );
}

function StartEarly({ state: { table }, token, come }: { state: State; token: string | null; come: number }) {
  const start = (bots: string | null) => {
    post(`/tables/${table.id}/start`, { bots }, token).catch((error) => tell(reasonOf(error)));
  };
  return (
    <div class="row">
      {come >= table.fewest_players && (
        <button class="button primary" onClick={() => start(null)}>
          {t("lobby.start_with", { count: come })}
        </button>
      )}
      {table.bots_can_play && (
        <button class="button" onClick={() => start("normal")}>
          {t("lobby.start_with_bots")}
        </button>
      )}
    </div>
  );
}
