import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { useHistoryState } from "../../shared/history";
import { t } from "../../shared/locales";
import type { GameRecord } from "../game";
import { gameNamed } from "../registry";
import { Frame, Waiting } from "../table/Frame";
import { forfeitInWords } from "./ArenaList";
import { PlayFromHere } from "./PlayFromHere";
import { placeAt, seatsOf, tableOf, usePosition } from "./positions";
import "./replay.css";

interface Props {
  record: GameRecord;
  /** The table that the record is from, unless it is from a file. */
  table?: string;
  /** What to show if the server cannot play the record. */
  failed: (why: string) => VNode;
}

interface Wanted {
  at: number;
  suggested?: string;
}

interface Shown {
  reviewing: boolean;
  opened: Wanted | null;
  walk: { seat: number; step: number } | null;
}

export function Replay({ record: given, table, failed }: Props) {
  // Each history entry has a copy of its own, and a new object would be asked about anew.
  const [record] = useState(given);
  // A position that a review opens is a history entry, so that Back returns to the review.
  const { state, push, replace } = useHistoryState<Shown>({
    reviewing: location.hash === "#review",
    opened: null,
    walk: null,
  });
  const [offered, setOffered] = useState<{ at: number; seat: number } | null>(null);
  const [wanted, setWanted] = useState<Wanted>(state.opened ?? { at: 0 });
  const { position, problem } = usePosition(record, wanted.at, null);
  // A game's table expects to move on a step at a time. After any other jump it starts afresh.
  const trail = useRef({ step: 0, jumps: 0 });
  const seats = useMemo(() => (position ? seatsOf(record) : []), [position, record]);
  const stops = position?.stops ?? [];
  const step = stops.findIndex((stop) => stop >= wanted.at);
  const go = (to: number) => stops[to] !== undefined && setWanted({ at: stops[to] });
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) => {
      if (state.walk || target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") go(step + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (problem) return failed(problem);
  if (!position) return <Waiting words={t("connecting")} />;

  const shown = stops.indexOf(position.at);
  if (shown !== trail.current.step) {
    trail.current = { step: shown, jumps: trail.current.jumps + Number(shown !== trail.current.step + 1) };
  }
  const { Table, Review, Walk, playsOn } = gameNamed(record.game);
  const offer = offered && (
    <PlayFromHere record={record} seats={seats} {...offered} onClose={() => setOffered(null)} />
  );
  const { walk } = state;
  if (Walk && walk) {
    return (
      <>
        <Walk
          {...{ record, seats, ...walk }}
          onStep={(step) => replace({ walk: { ...walk, step } })}
          onPlayFrom={(at) => setOffered({ at, seat: walk.seat })}
          onLeave={() => replace({ walk: null, reviewing: true })}
        />
        {offer}
      </>
    );
  }
  const [mover] = position.view.to_act;
  const forfeit = forfeitInWords(record);
  const place = placeAt(position, null);
  const last = stops.length - 1;
  const suggested = position.at === wanted.at ? wanted.suggested : undefined;
  const button = (key: string, sign: string, to: number) => (
    <button
      class="button count"
      aria-label={t(key)}
      aria-disabled={to === step || !(to in stops)}
      onClick={() => go(to)}
    >
      {sign}
    </button>
  );
  const controls = (
    <div class="banner replay-controls" role="group" aria-label={t("replay")}>
      {button("replay.first", "«", 0)}
      {button("replay.back", "‹", step - 1)}
      <input
        type="range"
        aria-label={t("replay.move")}
        min={0}
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      {button("replay.forward", "›", step + 1)}
      {button("replay.last", "»", last)}
      <span>{`${step} / ${last}`}</span>
      {playsOn && (
        <button
          class="button from-here-button"
          aria-disabled={mover === undefined}
          onClick={() => mover !== undefined && setOffered({ at: position.at, seat: mover })}
        >
          {t("from_here")}
        </button>
      )}
      {table && (
        <a
          class="button count"
          href={`/api/tables/${table}/record`}
          download={`${record.game}.json`}
          aria-label={t("links.record")}
          title={t("links.record")}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 4v11m-5-5 5 5 5-5M5 20h14" />
          </svg>
        </a>
      )}
    </div>
  );
  return (
    <Frame
      game={record.game}
      houseRules={position.house_rules}
      buttons={Review && <button onClick={() => replace({ reviewing: true })}>{t("replay.review")}</button>}
      back={table ? { href: `/t/${table}`, label: t("replay.to_table") } : undefined}
      banner={
        <>
          {controls}
          {forfeit && <p class="banner note">{forfeit}</p>}
        </>
      }
    >
      <Table
        key={trail.current.jumps}
        mode="replay"
        table={tableOf(record)}
        seats={seats}
        places={[place]}
        place={place}
        result={position.result}
        forecast={position.forecast}
        suggested={suggested}
        played={suggested && record.moves[position.at]?.[1]}
      />
      {Review && state.reviewing && (
        <Dialog title={t("replay.review")} class="review" onClose={() => replace({ reviewing: false })}>
          <Review
            record={record}
            seats={seats}
            onOpen={(at, suggested) => {
              setWanted({ at, suggested });
              push({ reviewing: false, opened: { at, suggested } });
            }}
            onLearn={(seat) => push({ reviewing: false, walk: { seat, step: 0 } })}
          />
        </Dialog>
      )}
      {offer}
    </Frame>
  );
}
