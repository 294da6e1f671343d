import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gameNamed } from "../registry";
import { discardDrafts, useDraft } from "../../shared/drafts";
import { spendPress } from "../../shared/inputGuard";
import { t } from "../../shared/locales";
import { ErrorPage, Frame, Waiting } from "../table/Frame";
import type { GameRecord, Lesson } from "../game";
import { prefersStillness } from "../../shared/motion";
import { notify } from "../../shared/notices";
import { placeAt, seatsOf, tableOf, usePosition } from "./positions";
import "./replay.css";

const PACE_MS = 1100;
const ADVICE = "advice";

interface Progress {
  /** The index in the script of what comes next. */
  cursor: number;
  moves: GameRecord["moves"];
  text: string;
  /** Whether the text waits for "Next". */
  reading: boolean;
}

/** Goes on through draws and texts, to whatever must be waited for. */
function onward({ script, seat }: Lesson, from: Progress): Progress {
  const progress = { ...from, reading: false };
  for (let item = script[progress.cursor]; item && !progress.reading; item = script[++progress.cursor]) {
    if (typeof item === "string") {
      const next = script[progress.cursor + 1];
      progress.text = item;
      progress.reading = typeof next === "string" || next?.[0] !== seat;
    } else if (item[0] === "chance") {
      progress.moves = [...progress.moves, item];
    } else {
      break;
    }
  }
  return progress;
}

function after(lesson: Lesson, progress: Progress, move: GameRecord["moves"][number]): Progress {
  const cursor = progress.cursor + 1;
  const next = lesson.script.slice(cursor).find((item) => typeof item !== "string" && item[0] !== "chance");
  const done = move[0] === lesson.seat && next?.[0] !== lesson.seat;
  const moves = move[1] === ADVICE ? progress.moves : [...progress.moves, move];
  return onward(lesson, { ...progress, cursor, moves, ...(done && { text: "" }) });
}

function dueIn({ script }: Lesson, { cursor, reading }: Progress) {
  const item = script[cursor];
  return reading || typeof item === "string" ? undefined : item;
}

export function LessonPage({ game }: { game: string }) {
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const [restarts, setRestarts] = useState(0);
  const loadLesson = gameNamed(game)?.lesson;
  useEffect(() => void loadLesson?.().then(setLesson), [loadLesson]);
  if (!loadLesson) return <ErrorPage words={t("lesson.none")} />;
  const restart = () => {
    discardDrafts(`lesson.${game}.`);
    setRestarts(restarts + 1);
  };
  return lesson ? (
    <LessonTable key={restarts} lesson={lesson} onRestart={restart} />
  ) : (
    <Waiting words={t("connecting")} />
  );
}

function LessonTable({ lesson, onRestart }: { lesson: Lesson; onRestart: () => void }) {
  const { seat, script } = lesson;
  const draftKey = `lesson.${lesson.record.game}`;
  const start = useMemo(() => onward(lesson, { cursor: 0, moves: [], text: "", reading: false }), [lesson]);
  // A step means nothing in another script, be it a later release's or another language's.
  const version = useMemo(() => JSON.stringify(script), [script]);
  const [progress, setProgress] = useDraft(`${draftKey}.progress`, start, version);
  const advance = useRef(setProgress);
  const { moves, text, cursor } = progress;
  const record = useMemo(() => ({ ...lesson.record, moves }), [lesson, moves]);
  const { position, problem } = usePosition(record, moves.length, seat);
  // The table says whether it is busy once it has drawn a position, so the lesson waits for that too.
  const [busy, setBusy] = useState(false);
  const [drawn, setDrawn] = useState<number>();
  useLayoutEffect(() => setDrawn(position?.at), [position?.at]);
  const current = drawn === moves.length && !busy;
  const words = useRef("");
  if (current || busy) words.current = (current && text) || t("lesson.watch");
  const due = current ? dueIn(lesson, progress) : undefined;
  useEffect(() => {
    if (!due || due[0] === seat) return;
    const timer = setTimeout(
      () => advance.current(after(lesson, progress, due)),
      prefersStillness() ? 300 : PACE_MS,
    );
    return () => clearTimeout(timer);
  }, [due, lesson, progress, seat]);
  if (problem) return <ErrorPage words={problem} />;
  if (!position) return <Waiting words={t("connecting")} />;

  const playInTurn = (played: string[]) => {
    let next = progress;
    for (const move of played) {
      const wanted = dueIn(lesson, next);
      if (!current || wanted?.[0] !== seat || !`${move} `.startsWith(`${wanted[1]} `)) {
        notify(wanted?.[0] === seat ? t("lesson.not_that", { text }) : t("lesson.not_yet"));
        return Promise.resolve(false);
      }
      next = after(lesson, next, [seat, move]);
    }
    spendPress();
    setProgress(next);
    return Promise.resolve(true);
  };
  const mine = due?.[0] === seat;
  const advised = script.slice(0, cursor).some((item) => item[1] === ADVICE);
  const seats = seatsOf(record).map((sitter, number) =>
    lesson.bots?.includes(number) ? { ...sitter, kind: "bot" as const } : sitter,
  );
  const place = {
    ...placeAt(position, seat),
    draftKey,
    legal: mine ? position.legal : [],
    play: (move: string) => playInTurn([move]),
    playInTurn,
    asides: lesson.asides?.filter(({ kind }) => advised || kind !== ADVICE) ?? [],
    askAdvice: mine && due[1] === ADVICE ? () => playInTurn([ADVICE]) : null,
  };
  const reading = current && progress.reading;
  const finished = current && cursor >= script.length;
  const { Table } = gameNamed(record.game);
  const banner = (
    <div class="banner lesson paper" data-due={mine ? due[1] : undefined}>
      <p role="status">{words.current}</p>
      {finished ? (
        <a class="button primary" href="/" onClick={() => discardDrafts(`${draftKey}.`)}>
          {t("lesson.finish")}
        </a>
      ) : (
        <button
          class={`button ${reading ? "primary" : ""}`}
          aria-disabled={!reading}
          onClick={() => reading && (spendPress(), setProgress(onward(lesson, progress)))}
        >
          {t("lesson.next")}
        </button>
      )}
      <progress value={cursor} max={script.length} aria-label={t("lesson.progress")} />
    </div>
  );
  return (
    <Frame
      game={record.game}
      houseRules={position.house_rules}
      banner={banner}
      buttons={cursor > start.cursor && <button onClick={onRestart}>{t("lesson.restart")}</button>}
    >
      <Table
        mode="lesson"
        table={tableOf(record)}
        seats={seats}
        places={[place]}
        place={place}
        result={position.result}
        suggested={mine ? due[1] : undefined}
        onBusy={setBusy}
      />
    </Frame>
  );
}
