// Why a puzzle's solution wins, or a move does not. Every figure is from a game that the rules played out.
import type { Seat, Shapes } from "../../../connection/types";
import type { ExplanationProps } from "../../../screens/game";
import { nameOf, SeatName } from "../../../screens/seats";
import { t } from "../../../shared/locales";
import { moveInWords } from "../coach/words";
import "./explanation.css";

type Difference = Shapes["BruxellesDifference"];

const IN_PLAY = ["building", "exhibitions", "arms"];

export function Explanation({ explanation, seats, seat }: ExplanationProps) {
  if (explanation.key === "refutation") {
    return (
      <div class="stack bx-explanation" role="group" aria-label={t("puzzle.do.why_not")} tabIndex={0}>
        <p>{t(explanation.luck ? "bruxelles.puzzle.luck" : "bruxelles.puzzle.refuted")}</p>
        <Line line={explanation.line} seats={seats} seat={seat} />
      </div>
    );
  }
  return (
    <div class="stack bx-explanation" role="group" aria-label={t("puzzle.do.why")} tabIndex={0}>
      <p>{t("bruxelles.puzzle.only", { moves: explanation.moves })}</p>
      <h3>{t("bruxelles.puzzle.best")}</h3>
      <Line line={explanation.best} seats={seats} seat={seat} />
      <h3>{t("bruxelles.puzzle.tempting")}</h3>
      <Line line={explanation.tempting} seats={seats} seat={seat} />
      <h3>{t("bruxelles.puzzle.differences")}</h3>
      <ul>
        {explanation.differences.map((difference) => (
          <li key={`${difference.seat} ${difference.source} ${difference.column}`}>
            {differenceInWords(difference, seats, seat)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Line({ line, seats, seat }: { line: Shapes["BruxellesLine"]; seats: Seat[]; seat: number }) {
  const [yours = 0, theirs = 0] = [line.scores[seat], line.scores[1 - seat]];
  const outcome = line.winners.length > 1 ? "shared" : line.winners[0] === seat ? "won" : "lost";
  const byTieBreak = yours === theirs && outcome !== "shared";
  return (
    <div>
      <ol>
        {line.steps.map((step, index) => (
          <li key={index}>
            <SeatName seats={seats} seat={step.seat} />
            <span>{moveInWords(step.move, step.card)}</span>
          </li>
        ))}
      </ol>
      <p>
        <strong>{t(`bruxelles.puzzle.${outcome}${byTieBreak ? "_tie" : ""}`, { yours, theirs })}</strong>{" "}
        {line.draws && t("bruxelles.puzzle.draws")}
      </p>
    </div>
  );
}

function differenceInWords(difference: Difference, seats: Seat[], own: number): string {
  const { seat, source, column, best, tempting } = difference;
  const signed = (vp: number) => String(vp).replace("-", "−");
  return t(seat === own ? "bruxelles.puzzle.you_score" : "bruxelles.puzzle.they_score", {
    source: column
      ? t("bruxelles.puzzle.bonus", { column: column.toUpperCase() })
      : t(`bruxelles.sheet.${IN_PLAY.includes(source) ? "" : "score_"}${source}`),
    name: nameOf(seats, seat),
    best: signed(best),
    tempting: signed(tempting),
  });
}
