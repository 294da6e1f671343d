import { useEffect, useRef, useState } from "preact/hooks";
import { heldTables, hold, markGone } from "../../connection/tokens";
import type { State } from "../../connection/types";
import { useTable, type HeldPlace } from "../../connection/useTable";
import { gameNamed } from "../registry";
import { Lobby } from "../lobby/Lobby";
import { fromServer, t } from "../../shared/locales";
import { Menu } from "./menu/Menu";
import { useTurnAlerts } from "./turnAlerts";
import { Banner } from "./Banner";
import { CatchUp } from "./CatchUp";
import { ErrorPage, Frame, Waiting } from "./Frame";
import { useLink } from "../../connection/link";
import { useNewsAloud } from "./news";
import { notify } from "../../shared/notices";

export function TablePage({ id }: { id: string }) {
  const link = useLink(id);
  const { state, places, lost, failure } = useTable(id, link.tokens);
  const [menu, setMenu] = useState(false);
  const over = !!state?.result || !!state?.table.abandoned;
  const opened = !!state;
  const rematch = state?.table.rematch;
  const seated = link.tokens.length > 0;

  useTurnAlerts(state, places);
  useNewsAloud(state);
  useEffect(() => {
    if (seated && opened) hold(id, [], over);
  }, [id, seated, opened, over]);
  useEffect(() => {
    // Kept at once, so that the home page leads to the rematch even if this table is deleted.
    if (rematch && link.tokens.length && !heldTables()[rematch]) hold(rematch, link.tokens);
  }, [rematch, link.tokens]);
  useEffect(() => {
    if (failure?.code === "not_found") markGone(id);
  }, [id, failure]);
  useEffect(() => {
    // One dead link must not shut this device out of the seats that it does hold.
    if (failure?.code !== "bad_token" || !failure.token || !link.tokens.includes(failure.token)) return;
    notify(fromServer(failure));
    link.drop(failure.token);
  }, [failure, link]);
  useEffect(() => {
    if (link.onScreen && rematch) top?.location.assign(`/t/${rematch}/screen`);
  }, [link.onScreen, rematch]);

  if (failure && failure.code !== "bad_token") return <ErrorPage words={fromServer(failure)} />;
  if (!state) return <Waiting words={t(lost ? "reconnecting" : "connecting")} />;
  const playing = !!state.view && seated && !over;
  return (
    <Frame
      game={state.table.game}
      houseRules={state.table.house_rules}
      buttons={
        <>
          {playing && <Undo places={places} />}
          {!link.onScreen && <button onClick={() => setMenu(true)}>{t("menu")}</button>}
        </>
      }
      banner={
        !link.onScreen && (
          <Banner
            state={state}
            places={places}
            invite={link.invite}
            onSeated={link.add}
            onMenu={() => setMenu(true)}
          />
        )
      }
    >
      {lost && (
        <p class="top-lost" role="status">
          {t("reconnecting")}
        </p>
      )}
      {state.view ? (
        <Game state={state} places={places} mode={link.onScreen ? "screen" : "play"} />
      ) : (
        <Lobby
          state={state}
          places={places}
          invite={link.invite}
          onSeated={link.add}
          onScreen={link.onScreen}
        />
      )}
      {state.view && seated && <CatchUp state={state} />}
      {menu && <Menu state={state} places={places} onClose={() => setMenu(false)} />}
    </Frame>
  );
}

function Undo({ places }: { places: HeldPlace[] }) {
  const undo = places.find((place) => place.undo)?.undo;
  return (
    <button
      class="top-undo"
      aria-disabled={!undo}
      onClick={() => (undo ? void undo() : notify(t("undo.cannot")))}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4" />
      </svg>
      <span>{t("undo")}</span>
    </button>
  );
}

function Game({ state, places, mode }: { state: State; places: HeldPlace[]; mode: "play" | "screen" }) {
  const { table, seats, result } = state;
  const { Table } = gameNamed(table.game);
  const toAct = state.view?.to_act ?? [];
  const last = useRef<number | null>(null);
  // With a bot standing in, or the game abandoned, this device only watches.
  const own = places.filter(({ seat }) => seat === null || seats[seat]?.kind === "person");
  const shown = own.length && !table.abandoned ? own : [{ ...places[0]!, seat: null }];
  const place =
    shown.find(({ seat }) => seat !== null && toAct.includes(seat)) ??
    shown.find(({ seat }) => seat === last.current) ??
    shown[0]!;
  last.current = place.seat;
  return <Table key={table.undone} {...{ table, seats, place, result, mode }} places={shown} />;
}
