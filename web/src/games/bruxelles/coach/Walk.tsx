// One seat's mistakes in the order of the game, each to be played again, and then the game's lesson.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../../shared/Dialog";
import { spendPress } from "../../../shared/inputGuard";
import { t } from "../../../shared/locales";
import type { Place, WalkProps } from "../../../screens/game";
import { placeAt, tableOf, usePosition, type Position } from "../../../screens/replay/positions";
import { ErrorPage, Frame, Waiting } from "../../../screens/table/Frame";
import { Table } from "../Table";
import type { GameLesson, Line, Mistake, View } from "../types";
import { useAttempt } from "./attempt";
import { useFindings } from "./findings";
import { Judged } from "./Judged";
import { Moral } from "./Moral";
import { moveInWords } from "./words";

export function Walk(props: WalkProps) {
  const { record, seat, step } = props;
  const { findings, problem } = useFindings(record);
  const mistakes = findings?.mistakes[seat]?.toSorted((a, b) => a.move - b.move) ?? [];
  const [mistake, lesson] = [mistakes[step], findings?.lessons?.[seat]];
  if (problem) return <ErrorPage words={problem} />;
  if (!findings) return <Waiting words={t("bruxelles.review.working")} />;
  if (!mistake) return <Ending {...props} lesson={lesson} />;
  return <Retry key={mistake.move} {...props} mistake={mistake} count={mistakes.length} />;
}

function Do({ what, run, primary }: { what: string; run: () => void; primary?: boolean }) {
  return (
    <button
      class={`button ${primary ? "primary" : ""}`}
      data-does={what}
      onClick={() => (spendPress(), run())}
    >
      {t(`study.do.${what}`)}
    </button>
  );
}

interface StageProps extends WalkProps {
  position: Position;
  words: ComponentChildren;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

function Stage({ record, position, words, buttons, onLeave, children }: StageProps) {
  const banner = (
    <div class="banner paper bx-walk">
      <p role="status">{words}</p>
      <div class="row">{buttons}</div>
    </div>
  );
  return (
    <Frame
      game={record.game}
      houseRules={position.house_rules}
      buttons={<button onClick={onLeave}>{t("replay.review")}</button>}
      banner={banner}
    >
      {children}
    </Frame>
  );
}

function Retry(props: WalkProps & { mistake: Mistake; count: number }) {
  const { record, seats, seat, step, mistake, count, onStep, onPlayFrom } = props;
  const { position, problem } = usePosition(record, mistake.move, seat);
  const { attempt, thinking, tries, play, show, again } = useAttempt(record, mistake);
  const [aside, setAside] = useState(false);
  if (problem) return <ErrorPage words={problem} />;
  if (!position) return <Waiting words={t("connecting")} />;

  const outcome = attempt?.outcome;
  const tried = attempt?.judgement.tried.move;
  const settled = outcome === "best" || outcome === "good" || outcome === "shown";
  const place = {
    ...placeAt(position, seat),
    draftKey: `walk.${mistake.move}`,
    legal: attempt || thinking ? [] : position.legal,
    play,
  } as Place<View, Line>;
  const onward = <Do what={step + 1 < count ? "next" : "lesson"} run={() => onStep(step + 1)} primary />;
  const words = (
    <>
      <strong>{t("study.step", { number: step + 1, count, round: mistake.round })}</strong>{" "}
      {thinking
        ? t("study.thinking")
        : outcome
          ? t(`study.outcome.${outcome}`)
          : t("study.task", { played: moveInWords(mistake.played, mistake.card) })}
    </>
  );
  const buttons = settled ? (
    <>
      <Do what="why" run={() => setAside(false)} />
      {onward}
    </>
  ) : (
    <>
      <Do what="show" run={show} />
      <Do what="skip" run={() => onStep(step + 1)} />
    </>
  );
  return (
    <Stage {...props} {...{ position, words, buttons }}>
      <Table
        key={`${tries} ${settled}`}
        mode={settled ? "replay" : "play"}
        {...{ seats, place, table: tableOf(record), places: [place], result: null }}
        suggested={settled ? (outcome === "shown" ? mistake.better.move : tried) : undefined}
        played={settled ? mistake.played : undefined}
      />
      {attempt && !aside && (
        <Dialog
          title={t(`study.outcome.${attempt.outcome}`)}
          class="review"
          onClose={settled ? () => setAside(true) : again}
        >
          <div class="bx-lines-judged">
            <Judged
              title={t(tried === mistake.played ? "study.line.played" : "study.line.tried")}
              line={attempt.judgement.tried}
              seats={seats}
            />
            {settled && outcome !== "best" && (
              <Judged title={t("study.line.best")} line={attempt.judgement.best} seats={seats} />
            )}
          </div>
          <div class="row bx-walk-buttons">
            {settled ? (
              <>
                <Do what="from_here" run={() => (setAside(true), onPlayFrom(mistake.move))} />
                <Do what="table" run={() => setAside(true)} />
                {onward}
              </>
            ) : (
              <>
                <Do what="show" run={show} />
                <Do what="again" run={again} primary />
              </>
            )}
          </div>
        </Dialog>
      )}
    </Stage>
  );
}

/** The lesson, over the position of the seat's best move. A game that was forfeited has none. */
function Ending(props: WalkProps & { lesson: GameLesson | undefined }) {
  const { record, seats, seat, lesson, onLeave } = props;
  const best = lesson?.best;
  const { position, problem } = usePosition(record, best?.move ?? record.moves.length, seat);
  const [aside, setAside] = useState(false);
  if (problem) return <ErrorPage words={problem} />;
  if (!position) return <Waiting words={t("connecting")} />;

  const place = placeAt(position, seat) as Place<View, Line>;
  const done = <Do what="done" run={onLeave} primary />;
  const buttons = (
    <>
      {lesson && <Do what="lesson" run={() => setAside(false)} />}
      {done}
    </>
  );
  const words = <strong>{best ? t("study.best", { round: best.round }) : t("study.over")}</strong>;
  return (
    <Stage {...props} {...{ position, words, buttons }}>
      <Table
        mode="replay"
        {...{ seats, place, table: tableOf(record), places: [place], result: position.result }}
        suggested={best?.played.move}
      />
      {lesson && !aside && (
        <Dialog title={t("study.lesson")} onClose={() => setAside(true)}>
          <Moral lesson={lesson} seats={seats} />
          <div class="row bx-walk-buttons">
            {best && <Do what="table" run={() => setAside(true)} />}
            {done}
          </div>
        </Dialog>
      )}
    </Stage>
  );
}
