import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { answerOf, api, atTable, reasonOf } from "../../connection/api";
import { gameNamed } from "../registry";
import { t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import { ErrorPage, Frame, Waiting } from "../table/Frame";
import type { GameRecord } from "../game";
import { placeAt, seatsOf, tableOf, usePosition } from "./positions";
import "./replay.css";

/** Steps through a finished table's game, or through a record from a file. */
export function ReplayPage({ table }: { table?: string }) {
  const [record, setRecord] = useState<GameRecord | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (table)
      answerOf(api.GET("/api/tables/{table}/record", atTable(table))).then(
        (found) => setRecord(found as unknown as GameRecord),
        (error) => setProblem(reasonOf(error)),
      );
  }, [table]);
  const open = async (file?: File) => {
    try {
      const parsed: unknown = JSON.parse((await file?.text()) ?? "");
      if (!parsed || typeof parsed !== "object" || Array.isArray(parsed)) throw new TypeError();
      setRecord(parsed as GameRecord);
    } catch {
      setProblem(t("replay.not_a_record", { file: file?.name ?? "" }));
    }
  };
  if (record) return <Replay record={record} />;
  if (table) return problem ? <ErrorPage words={problem} /> : <Waiting words={t("connecting")} />;
  return (
    <Waiting words={problem || t("replay.open")}>
      <label class="button primary file">
        {t("replay.choose")}
        <input
          class="unseen"
          type="file"
          accept=".json"
          onChange={(e) => void open(e.currentTarget.files?.[0])}
        />
      </label>
      <a class="button quiet" href="/">
        {t("home")}
      </a>
    </Waiting>
  );
}

function Replay({ record }: { record: GameRecord }) {
  const [wanted, setWanted] = useState<{ at: number; suggested?: string }>({ at: 0 });
  const [reviewing, setReviewing] = useState(location.hash === "#review");
  const { position, problem } = usePosition(record, wanted.at, null);
  // A game's table expects to move on a step at a time. After any other jump it starts afresh.
  const trail = useRef({ step: 0, jumps: 0 });
  const seats = useMemo(() => (position ? seatsOf(record) : []), [position, record]);
  const stops = position?.stops ?? [];
  const step = stops.findIndex((stop) => stop >= wanted.at);
  const go = (to: number) => stops[to] !== undefined && setWanted({ at: stops[to] });
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) => {
      if (target instanceof HTMLInputElement || document.querySelector("dialog[open]")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") go(step + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (problem) return <ErrorPage words={problem} />;
  if (!position) return <Waiting words={t("connecting")} />;

  const shown = stops.indexOf(position.at);
  if (shown !== trail.current.step) {
    trail.current = { step: shown, jumps: trail.current.jumps + Number(shown !== trail.current.step + 1) };
  }
  const { Table, Review } = gameNamed(record.game);
  const place = placeAt(position, null);
  const last = stops.length - 1;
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
    </div>
  );
  return (
    <Frame
      game={record.game}
      houseRules={position.house_rules}
      buttons={Review && <button onClick={() => setReviewing(true)}>{t("replay.review")}</button>}
      banner={controls}
    >
      <Table
        key={trail.current.jumps}
        mode="replay"
        table={tableOf(record)}
        seats={seats}
        places={[place]}
        place={place}
        result={position.result}
        suggested={position.at === wanted.at ? wanted.suggested : undefined}
      />
      {Review && reviewing && (
        <Dialog title={t("replay.review")} class="review" onClose={() => setReviewing(false)}>
          <Review
            record={record}
            seats={seats}
            onOpen={(at, suggested) => {
              setWanted({ at, suggested });
              setReviewing(false);
            }}
          />
        </Dialog>
      )}
    </Frame>
  );
}
