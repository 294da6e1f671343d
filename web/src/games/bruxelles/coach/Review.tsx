import { t } from "../../../shared/locales";
import type { ReviewProps } from "../../../screens/game";
import { SeatName } from "../../../screens/seats";
import { Curve, Figures } from "./Curve";
import { useFindings } from "./findings";
import type { Findings, Mistake } from "../types";
import { moveInWords, percent, reasonsInWords } from "./words";

function Slip({ mistake, onOpen }: { mistake: Mistake; onOpen: ReviewProps["onOpen"] }) {
  const { round, played, card, better, cost, vp } = mistake;
  const fall = { from: percent(better.chance), to: percent(Math.max(0, better.chance - cost)) };
  return (
    <button class="bx-mistake" onClick={() => onOpen(mistake.move, better.move)}>
      <small>
        {t(fall.from === fall.to ? "study.cost.vp" : vp >= 1 ? "study.cost" : "bruxelles.review.cost", {
          round,
          vp: Math.round(vp),
          ...fall,
        })}
      </small>{" "}
      <span>
        <b>{t("bruxelles.review.played")}</b> {moveInWords(played, card)}.
      </span>{" "}
      <span>
        <b>{t("bruxelles.review.better")}</b> {moveInWords(better.move, better.card)}.{" "}
        <i>{reasonsInWords(better.reasons)}</i>
      </span>{" "}
      <u>{t("bruxelles.review.open")}</u>
    </button>
  );
}

function Found({ findings, seats, onOpen, onLearn }: { findings: Findings } & Omit<ReviewProps, "record">) {
  return (
    <>
      <h3 id="bx-learn">{t("study.learn")}</h3>
      <p>{t("study.learn.about")}</p>
      <div class="row bx-learn" role="group" aria-labelledby="bx-learn">
        {seats.map((_, seat) => (
          <button key={seat} class="button" onClick={() => onLearn(seat)}>
            <SeatName seats={seats} seat={seat} />
          </button>
        ))}
      </div>
      <h3>{t("bruxelles.review.chances")}</h3>
      <Curve curve={findings.curve} seats={seats} />
      <p class="bx-legend">
        {seats.map((_, seat) => (
          <SeatName key={seat} seats={seats} seat={seat} />
        ))}
      </p>
      <Figures curve={findings.curve} seats={seats} />
      <h3>{t("bruxelles.review.mistakes")}</h3>
      {findings.mistakes.map((mistakes, seat) => (
        <div key={seat} class="bx-mistakes">
          <h4>
            <SeatName seats={seats} seat={seat} />
          </h4>
          {mistakes.length === 0 && <p>{t("bruxelles.review.none")}</p>}
          {mistakes.map((mistake) => (
            <Slip key={mistake.move} mistake={mistake} onOpen={onOpen} />
          ))}
        </div>
      ))}
    </>
  );
}

export function Review({ record, seats, onOpen, onLearn }: ReviewProps) {
  const { findings, problem, retry } = useFindings(record);
  return (
    <div class="bx-review">
      <p role="status" class={problem ? "problem" : undefined}>
        {!findings && (problem ?? t("bruxelles.review.working"))}
        {findings && <span class="unseen">{t("bruxelles.review.ready")}</span>}
      </p>
      {findings ? (
        <Found findings={findings} seats={seats} onOpen={onOpen} onLearn={onLearn} />
      ) : problem ? (
        <button class="button" onClick={retry}>
          {t("bruxelles.review.retry")}
        </button>
      ) : (
        <div class="bx-working" />
      )}
    </div>
  );
}
