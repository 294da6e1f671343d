import { useEffect, useRef, useState } from "preact/hooks";
import { rematchIn } from "../../connection/api";
import { hold, holdRematch, markGone } from "../../connection/tokens";
import { useJoining } from "../../connection/joining";
import { useLinkedSeats, useOwnSeat } from "../../connection/ownSeat";
import { useRenewedSubscription } from "../../connection/push";
import type { State } from "../../connection/types";
import { useTable, type HeldPlace } from "../../connection/useTable";
import { gameNamed } from "../registry";
import { Lobby } from "../lobby/Lobby";
import { fromServer, t } from "../../shared/locales";
import { Menu } from "./menu/Menu";
import { useTurnAlerts } from "./turnAlerts";
import { Banner } from "./Banner";
import { CatchUp } from "./CatchUp";
import { Clock } from "./Clock";
import { ErrorPage, Frame, Waiting } from "./Frame";
import { seatsLink, useLink } from "../../connection/link";
import { FormerNames } from "./history";
import { isSpeaker } from "./speaker";
import { useNewsAloud } from "./news";
import { notify } from "../../shared/notices";

export function TablePage({ id }: { id: string }) {
  const link = useLink(id);
  const own = useOwnSeat(id, link);
  // Without a token, it waits to hear whether the player has a seat here.
  const connection = useTable(id, own || link.tokens.length ? link.tokens : null);
  const { state, places, lost, failure } = connection;
  const invite = link.invite ?? own?.invite ?? null;
  const { busy, join } = useJoining(id, link.add);
  // Until a new seat's socket has answered, the page must not call its holder a spectator.
  const joining = { busy: busy || places.filter(({ token }) => token).length < link.tokens.length, join };
  const [menu, setMenu] = useState(false);
  const over = !!state?.result || !!state?.table.abandoned;
  const opened = !!state;
  const rematch = rematchIn(failure) ?? state?.table.rematch;
  const seated = link.tokens.length > 0;

  useLinkedSeats(connection, link, own);
  useRenewedSubscription();
  useTurnAlerts(state, places);
  useNewsAloud(link.onScreen ? null : state);
  useEffect(() => {
    if (seated && opened) hold(id, [], over);
  }, [id, seated, opened, over]);
  useEffect(() => {
    if (rematch) holdRematch(rematch, link.tokens);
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

  if (failure && failure.code !== "bad_token") {
    return (
      <ErrorPage words={fromServer(failure)}>
        {rematch && (
          <a class="button primary" href={seatsLink(rematch, link.tokens)}>
            {t("banner.join_rematch")}
          </a>
        )}
      </ErrorPage>
    );
  }
  if (!state) return <Waiting words={t(lost ? "reconnecting" : "connecting")} />;
  const playing = !!state.view && seated && !over;
  return (
    <Frame
      game={state.table.game}
      houseRules={state.table.house_rules}
      bare={link.onScreen}
      back={own?.group ? { href: `/g/${own.group.group}`, label: t("group") } : undefined}
      buttons={
        <>
          {!over && <Clock state={state} places={places} />}
          {playing && <Undo state={state} places={places} />}
          <button onClick={() => setMenu(true)}>{t("menu")}</button>
        </>
      }
      banner={
        !link.onScreen && (
          <>
            {state.table.marked && <p class="banner note">{t("from_here.mark")}</p>}
            <Banner
              state={state}
              places={places}
              invite={invite}
              joining={joining}
              onMenu={() => setMenu(true)}
            />
          </>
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
        <Lobby state={state} places={places} invite={invite} joining={joining} />
      )}
      {state.view && seated && <CatchUp state={state} />}
      {menu && <Menu state={state} places={places} own={own?.token} onClose={() => setMenu(false)} />}
    </Frame>
  );
}

function Undo({ state, places }: { state: State; places: HeldPlace[] }) {
  const able = places.find((place) => place.canUndo);
  // With several seats here, it is the last to have moved who wants to know why not.
  const lastLineOf = ({ seat }: HeldPlace) =>
    state.log.findLastIndex((line) => "seat" in line && line.seat === seat);
  const asker = () => places.toSorted((a, b) => lastLineOf(b) - lastLineOf(a))[0];
  return (
    <button class="top-undo" aria-disabled={!able} onClick={() => void (able ?? asker())?.undo()}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4" />
      </svg>
      <span>{t("undo")}</span>
    </button>
  );
}

function Game({ state, places, mode }: { state: State; places: HeldPlace[]; mode: "play" | "screen" }) {
  const { table, seats, result } = state;
  const { Table, Reader } = gameNamed(table.game);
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
  return (
    <FormerNames.Provider value={table}>
      <Table key={table.undone} {...{ table, seats, place, result, mode }} places={shown} />
      {Reader && isSpeaker(table) && (
        <Reader key={`reader ${table.undone}`} {...{ table, seats, place, result, mode }} places={shown} />
      )}
    </FormerNames.Provider>
  );
}
