import type { GameInfo } from "../../connection/types";
import { t } from "../../shared/locales";
import { today } from "../puzzle/days";
import { useProgress } from "../puzzle/progress";
import { highestBeaten, suggested, type Rung } from "./ladder";
import { Climb } from "./LevelChooser";

interface Props {
  info: GameInfo;
  rungs: Rung[];
  onLadder: () => void;
}

/** A game's ways to get better: the next level of its ladder, and today's puzzle. */
export function Practice({ info, rungs, onLadder }: Props) {
  const progress = useProgress(info.puzzles ? info.name : null);
  const [next, beaten, top] = [suggested(rungs), highestBeaten(rungs), rungs.length];
  if (!next && !info.puzzles) return null;
  const solved = progress?.solved.includes(today());
  const streak = progress?.streak ? t("puzzle.home.streak", { count: progress.streak }) : "";
  return (
    <div class="practice">
      {next && (
        <button onClick={onLadder}>
          <Climb rungs={rungs} />
          <span>
            <strong>{t("ladder.home", { level: next.level })}</strong>
            <small>
              {beaten
                ? t("ladder.home.beaten", { level: beaten.level, top })
                : t("ladder.home.none", { top })}
            </small>
          </span>
        </button>
      )}
      {info.puzzles && (
        <a href={`/puzzle/${info.name}`}>
          <span class="practice-day" aria-hidden="true">
            {solved ? "✓" : Number(today().slice(-2))}
          </span>
          <span>
            <strong>{t("puzzle.title")}</strong>
            <small>
              {[solved && t("puzzle.home.solved"), streak].filter(Boolean).join(" · ") ||
                t("puzzle.home.none")}
            </small>
          </span>
        </a>
      )}
    </div>
  );
}
