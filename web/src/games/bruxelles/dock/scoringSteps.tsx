// What the dock holds at each step of the majorities and the final scoring.
import { t } from "../../../shared/locales";
import { BonusCard } from "../art/BonusCard";
import { Icon } from "../art/Glyph";
import { Shield } from "../art/Shield";
import type { Counting, Step } from "../animation/counting";
import { describe } from "../text/describe";
import type { DockProps } from "./Dock";
import type { Scene } from "../context";
import type { Line } from "../types";

function picture({ view }: Scene, line: Line) {
  switch (line.key) {
    case "column":
    case "score_bonuses":
      return <BonusCard bonus={line.bonus} half={view.bottom_halves[line.bonus]} />;
    case "arms":
      return <Shield leaders={line.leaders} full />;
    case "arrests":
    case "jail":
      return <Icon sign="prison" />;
    case "free":
      return <Icon sign="pardon" />;
    case "score_nobles":
      return <Icon sign="nobles" />;
    case "score_houses":
      return <Icon sign="houses" />;
    case "score_materials":
      return <Icon sign="materials" />;
    case "score_expo":
      return <Icon sign="expo" />;
    default:
      return <Icon sign="vp" />;
  }
}

export function countedStep(scene: Scene, step: Step, counting: Counting): DockProps {
  const [head] = step.lines;
  if (counting.resting) return { headline: t("bruxelles.step.majorities", { round: step.board.round }) };
  const values = { round: step.board.round, column: "column" in head ? head.column.toUpperCase() : "" };
  return {
    headline: t(`bruxelles.step.${head.key}`, values),
    detail: t(`bruxelles.step.${head.key}.rule`),
    children: (
      <div key={step.end} class="bx-step">
        {picture(scene, head)}
        <div>
          {step.lines.map((line, index) => (
            <p key={index}>{describe(line, scene.seats)}</p>
          ))}
        </div>
      </div>
    ),
    buttons: scene.mode !== "screen" && (
      <>
        {/* A lesson has a Next of its own. */}
        {scene.mode === "play" && (
          <button key="next" class="button primary" data-does="next" onClick={counting.next}>
            {t("bruxelles.do.next")}
          </button>
        )}
        <button key="pause" class="button" data-does="pause" onClick={counting.togglePause}>
          {t(counting.paused ? "bruxelles.do.resume" : "bruxelles.do.pause")}
        </button>
        <button key="skip" class="button" data-does="skip" onClick={counting.skip}>
          {t("bruxelles.do.skip_counting")}
        </button>
      </>
    ),
  };
}
