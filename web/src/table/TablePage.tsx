import { useEffect, useRef, useState } from "preact/hooks";
import { dropToken, hold, tokensAt } from "../connection/memory";
import type { State } from "../connection/types";
import { useTable } from "../connection/useTable";
import { gameNamed } from "../games";
import { Lobby } from "../lobby/Lobby";
import { t } from "../locales";
import type { Place } from "./game";
import { tell } from "./notices";
import { TopBar } from "./TopBar";
import "./table.css";

/** Secrets travel after the #, which no server or log sees. A seat's leaves the address bar once it is kept. */
function readLink(table: string): { tokens: string[]; invite: string | null } {
  const link = new URLSearchParams(location.hash.slice(1));
  const seats = link.getAll("seat");
  if (seats.length && hold(table, seats)) history.replaceState(null, "", location.pathname);
  return { tokens: tokensAt(table), invite: link.get("invite") };
}

export function TablePage({ id }: { id: string }) {
  const [{ tokens, invite }, setLink] = useState(() => readLink(id));
  const { state, places, lost, failure } = useTable(id, tokens);
  const over = !!state?.result;
  const mayMove = places.some((place) => place.legal.length);
  const game = state?.table.game;

  useEffect(() => {
    const reread = () => setLink(readLink(id));
    addEventListener("hashchange", reread);
    return () => removeEventListener("hashchange", reread);
  }, [id]);
  useEffect(() => {
    if (tokens.length) hold(id, [], over);
  }, [id, tokens, over]);
  useEffect(() => {
    if (game) document.title = `${mayMove ? `${t("your_turn")} · ` : ""}${t(`${game}.title`)}`;
  }, [game, mayMove]);
  useEffect(() => {
    // One dead link must not shut this device out of the seats that it does hold.
    if (failure?.code !== "bad_token" || !failure.token) return;
    tell(failure.message);
    dropToken(id, failure.token);
    setLink((link) => ({ ...link, tokens: link.tokens.filter((token) => token !== failure.token) }));
  }, [id, failure?.code, failure?.token, failure?.message]);

  const seated = (token: string) => {
    location.replace(`#${[...tokens, token].map((held) => `seat=${held}`).join("&")}`);
  };

  if (!state || (failure && failure.code !== "bad_token")) {
    return (
      <main class="waiting">
        <p>{failure?.message ?? t(lost ? "reconnecting" : "connecting")}</p>
        {failure && (
          <a class="button" href="/">
            {t("home")}
          </a>
        )}
      </main>
    );
  }
  return (
    <div class="table-page" data-game={game}>
      <TopBar state={state} places={places} lost={lost} />
      {state.view ? (
        <Game state={state} places={places} />
      ) : (
        <Lobby state={state} places={places} invite={invite} onSeated={seated} />
      )}
    </div>
  );
}

function Game({ state, places }: { state: State; places: Place<unknown>[] }) {
  const { Table } = gameNamed(state.table.game);
  const toAct = state.view?.to_act as number[];
  const last = useRef<number | null>(null);
  const place =
    places.find(({ seat }) => seat !== null && toAct.includes(seat)) ??
    places.find(({ seat }) => seat === last.current) ??
    places[0]!;
  last.current = place.seat;
  return (
    <main>
      <Table table={state.table} seats={state.seats} places={places} place={place} result={state.result} />
    </main>
  );
}
