import { api, atTable, attempt } from "../../connection/api";
import type { Joining } from "../../connection/joining";
import type { State } from "../../connection/types";
import { gameNamed } from "../registry";
import { lengthInWords } from "../../shared/durations";
import { t } from "../../shared/locales";
import type { Place } from "../game";

import { nameOf, SeatName } from "../seats";
import { CopyLink, invitesIn, Reach, useInvitation } from "./Invitation";
import { Join } from "./Join";
import "./lobby.css";

interface Props {
  state: State;
  places: Place<unknown>[];
  invite: string | null;
  joining: Joining;
}

/** A table that waits for its players. */
export function Lobby({ state, places, invite, joining }: Props) {
  const { table, seats } = state;
  const { Poster, Notice } = gameNamed(table.game);
  const token = places[0]?.token ?? null;
  const [invitation, letIn] = useInvitation(table.id, token, state.news.at(-1)?.number);
  const host = places.find((place) => place.seat !== null && place.seat === table.host);
  const free = seats.filter((seat) => seat.kind === "open").length;
  return (
    <div class={`lobby paper ${token ? "seated" : ""}`}>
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
        {Notice && <Notice />}
        {table.clock && <p class="hint">{t("clock.rule", { length: lengthInWords(table.clock) })}</p>}
        {!token && invite && <Join table={table.id} invite={invite} held={0} joining={joining} />}
        {!token && !invite && !joining.busy && <p class="hint">{t("lobby.no_invite")}</p>}
        {token && invitation && (
          <Join table={table.id} invite={invitation.invite} held={places.length} joining={joining} />
        )}
        {host && <StartEarly state={state} token={host.token} come={seats.length - free} />}
        {token && !host && table.host !== null && (
          <p class="hint">{t("lobby.host_starts", { name: nameOf(seats, table.host) })}</p>
        )}
      </section>
      {invitation && (
        <section class="stack">
          <h2>{t("invite.title")}</h2>
          {invitesIn(invitation, seats).map(({ label, link }, _, all) => (
            <div key={link.url} class="stack">
              {all.length > 1 && <h3>{label}</h3>}
              {invitation.reach !== "machine" && <img class="qr" src={link.qr} alt={t("invite.qr")} />}
              <CopyLink label={label} url={link.url} />
            </div>
          ))}
          <Reach invitation={invitation} letIn={letIn} />
          <p class="hint">{t("lobby.television")}</p>
        </section>
      )}
    </div>
  );
}

function StartEarly({ state: { table }, token, come }: { state: State; token: string | null; come: number }) {
  const start = (bots: string | null) =>
    void attempt(api.POST("/api/tables/{table}/start", { ...atTable(table.id, token), body: { bots } }));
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
