import { useEffect, useState } from "preact/hooks";
import { rematchIn } from "../../connection/api";
import { tokensAt } from "../../connection/tokens";
import type { State } from "../../connection/types";
import { useTable } from "../../connection/useTable";
import { fromServer, t } from "../../shared/locales";
import { canSpeak, speakerName } from "../../shared/speech";
import { load, save } from "../../shared/storage";
import { gameNamed } from "../registry";
import { Clock } from "../table/Clock";
import { Waiting } from "../table/Frame";
import { useNewsAloud } from "../table/news";
import { isSpeaker, setSpeaker } from "../table/speaker";
import { Controls } from "./Controls";
import { ScreenLobby } from "./ScreenLobby";

/** A television is a spectator, whatever seats its browser holds. */
const NO_SEATS: string[] = [];
const [WIDTH, HEIGHT] = [1100, 680];

interface Props {
  id: string;
  /** Goes to another table, or with none, back to showing a code. */
  onTable: (table?: string) => void;
}

export function BigScreen({ id, onTable }: Props) {
  const { state, places, lost, failure } = useTable(id, NO_SEATS);
  const [sound, setSound] = useState(() => load("screen-sound", true));
  const rematch = rematchIn(failure) ?? state?.table.rematch;
  useEffect(() => void (rematch && onTable(rematch)), [rematch, onTable]);
  useNewsAloud(state);
  useFirstSpeaker(state);
  if (failure) {
    return (
      <Waiting words={fromServer(failure)}>
        <button class="button primary" onClick={() => onTable()}>
          {t("tv.other_table")}
        </button>
      </Waiting>
    );
  }
  if (!state) return <Waiting words={t(lost ? "reconnecting" : "connecting")} />;

  const { table, seats, result } = state;
  const { Stage } = gameNamed(table.game);
  const trouble = lost ? t("tv.reconnecting") : table.abandoned && t("banner.abandoned");
  return (
    <main class="tv" data-game={table.game}>
      <h1 class="unseen">{t(`${table.game}.title`)}</h1>
      {!state.view ? (
        <ScreenLobby state={state} />
      ) : Stage ? (
        <Stage
          key={table.undone}
          {...{ table, seats, places, result }}
          place={places[0]!}
          mode="screen"
          sounds={sound}
          speaks={sound && isSpeaker(table)}
        />
      ) : (
        <Enlarged table={id} />
      )}
      {!result && !table.abandoned && <Clock state={state} places={places} />}
      {trouble && (
        <p class="top-lost" role="status">
          {trouble}
        </p>
      )}
      <Controls
        sound={Stage ? sound : null}
        onSound={(on) => (setSound(on), save("screen-sound", on))}
        onLeave={() => onTable()}
      />
    </main>
  );
}

/** Opened from a player's own browser, a big screen takes over the reading, as one that has shown a code does. */
function useFirstSpeaker(state: State | null): void {
  const table = state && gameNamed(state.table.game).Reader && state.table.id;
  useEffect(() => {
    const token = table && tokensAt(table)[0];
    if (token && canSpeak()) void setSpeaker(table, token, speakerName());
  }, [table]);
}

/** The table as for a small laptop, then enlarged, so that it reads from the sofa. */
function Enlarged({ table }: { table: string }) {
  const [size, setSize] = useState([innerWidth, innerHeight] as const);
  useEffect(() => {
    const measure = () => setSize([innerWidth, innerHeight]);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  const scale = Math.min(size[1] / HEIGHT, size[0] / WIDTH);
  return (
    <iframe
      class="big-screen"
      title={t("links.screen")}
      src={`/t/${table}#screen`}
      style={{ width: `${size[0] / scale}px`, height: `${size[1] / scale}px`, scale: String(scale) }}
    />
  );
}
