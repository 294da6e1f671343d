import { useState } from "preact/hooks";
import { t } from "../../shared/locales";
import { dayInWords, FIRST_DAY, monthOf, today, weeksOf } from "./days";
import type { Progress } from "./progress";

interface Props {
  game: string;
  /** The one that is open. */
  day: string;
  progress: Progress | null;
}

/** Every day's puzzle so far, with those that the player has solved. */
export function Calendar({ game, day: open, progress }: Props) {
  const [month, setMonth] = useState(monthOf(open));
  const days = weeksOf(month);
  const turn = (by: number, sign: string) => {
    const to = monthOf(month, by);
    const exists = FIRST_DAY <= to && to <= today();
    return (
      <button
        class="button count"
        aria-label={dayInWords(to, { month: "long", year: "numeric" })}
        aria-disabled={!exists}
        onClick={() => exists && setMonth(to)}
      >
        {sign}
      </button>
    );
  };
  const cell = (day: string) => {
    const number = Number(day.slice(-2));
    if (monthOf(day) !== month) return <span key={day} />;
    if (day > today()) return <span key={day}>{number}</span>;
    const solved = progress?.solved.includes(day);
    const date = dayInWords(day, { dateStyle: "full" });
    return (
      <a
        key={day}
        class={solved ? "solved" : undefined}
        href={`/puzzle/${game}/${day}`}
        aria-label={solved ? t("puzzle.day_solved", { date }) : date}
        aria-current={day === open ? "page" : undefined}
      >
        {number}
      </a>
    );
  };
  return (
    <div class="stack">
      <dl class="puzzle-tally" aria-busy={!progress}>
        <Figure label={t("puzzle.tally.streak")} value={progress?.streak} />
        <Figure label={t("puzzle.tally.longest")} value={progress?.longest_streak} />
        <Figure label={t("puzzle.tally.solved")} value={progress?.solved.length} />
      </dl>
      <div class="row puzzle-month">
        {turn(-1, "‹")}
        <h3 aria-live="polite">{dayInWords(month, { month: "long", year: "numeric" })}</h3>
        {turn(1, "›")}
      </div>
      <div class="puzzle-days">
        {days.slice(0, 7).map((day) => (
          <small key={`head ${day}`} aria-hidden="true">
            {dayInWords(day, { weekday: "short" })}
          </small>
        ))}
        {days.map(cell)}
      </div>
      <p class="hint">{t("puzzle.about")}</p>
    </div>
  );
}

function Figure({ label, value = 0 }: { label: string; value?: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
