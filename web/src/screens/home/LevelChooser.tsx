import { listOf, t } from "../../shared/locales";
import { highestBeaten, suggested, type Rung } from "./ladder";
import "./ladder.css";

interface Props {
  rungs: Rung[];
  /** That of every bot at the table, if they share one. */
  chosen: string | undefined;
  onChoose: (level: string) => void;
}

export function LevelChooser({ rungs, chosen, onChoose }: Props) {
  const next = suggested(rungs);
  const beaten = highestBeaten(rungs);
  const picked = rungs.find(({ level }) => level === chosen);
  const tooSlow = rungs.flatMap(({ level, inReach }) => (inReach ? [] : level));
  return (
    <div class="ladder" role="group" aria-label={t("ladder.title")}>
      <strong>{t("ladder.title")}</strong>
      <div class="ladder-rungs">
        {rungs.map(({ level, wins, inReach }) => (
          <button
            key={level}
            type="button"
            class={`button ${level === chosen ? "primary" : ""} ${wins ? "beaten" : ""}`}
            aria-label={t(wins ? "ladder.level_beaten" : "ladder.level", { level })}
            aria-pressed={level === chosen}
            disabled={!inReach}
            onClick={() => onChoose(level)}
          >
            {level}
          </button>
        ))}
      </div>
      <p class="hint">
        {beaten ? t("ladder.beaten", { level: beaten.level }) : t("ladder.about", { top: rungs.length })}{" "}
        {next && t("ladder.suggested", { level: next.level })}{" "}
        {!!picked?.games &&
          t("ladder.record", { level: picked.level, count: picked.wins, games: picked.games })}
      </p>
      {tooSlow.length > 0 && (
        <p class="hint">{t("ladder.out_of_reach", { count: tooSlow.length, levels: listOf(tooSlow) })}</p>
      )}
    </div>
  );
}

/** How far the player has climbed, at a glance. */
export function Climb({ rungs }: { rungs: Rung[] }) {
  const beaten = highestBeaten(rungs);
  const height = beaten ? rungs.indexOf(beaten) + 1 : 0;
  return (
    <span class="climb" aria-hidden="true">
      {rungs.map(({ level }, index) => (
        <span
          key={level}
          class={index < height ? "beaten" : undefined}
          style={{ height: `${index + 1}0%` }}
        />
      ))}
    </span>
  );
}
