import { useEffect } from "preact/hooks";
import { useSecondsUntil } from "../../connection/time";
import type { State } from "../../connection/types";
import { isRunningOut, lengthInWords, timeLeft } from "../../shared/durations";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { chime } from "../../shared/sound";
import { load } from "../../shared/storage";
import type { Place } from "../game";
import { namesOf } from "../seats";
import { isAwaitedHere } from "./turnAlerts";
import "./clock.css";

/** What is left of the turn. A press says what happens when it runs out. */
export function Clock({ state, places }: { state: State; places: Place<unknown>[] }) {
  const { clock, deadline, late } = state.table;
  const left = useSecondsUntil(deadline);
  const urgent = !!clock && left !== null && isRunningOut(left, clock);
  const warning = urgent && isAwaitedHere(state, places);
  useEffect(() => {
    if (!warning) return;
    notify(t("clock.warning"));
    if (load("sound", false)) chime();
  }, [warning]);
  if (!clock || !state.view) return null;

  const status = late.length
    ? t("clock.late", { names: namesOf(state.seats, late) })
    : left === null
      ? ""
      : t("clock.left.sentence", { time: timeLeft(left) });
  const words = `${status} ${t("clock.rule", { length: lengthInWords(clock) })}`.trim();
  return (
    <button
      class={`top-clock ${urgent || late.length ? "urgent" : ""} ${warning ? "yours" : ""}`}
      title={words}
      onClick={() => notify(words)}
    >
      <Dial share={left === null ? Number(!late.length) : left / clock} />
      <span class="unseen">{t("clock")}</span>
      <span>{left === null ? "–" : timeLeft(Math.min(left, clock), "short")}</span>
    </button>
  );
}

/** A clock's face, with this share of its rim still lit. */
export function Dial({ share }: { share: number }) {
  return (
    <svg class="dial" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="8.5" opacity=".35" />
      <circle
        cx="10"
        cy="10"
        r="8.5"
        pathLength="1"
        stroke-dasharray={`${Math.min(share, 1)} 1`}
        transform="rotate(-90 10 10)"
      />
      <path d="M10 5v5.5l3.5 2" stroke-width="1.8" stroke-linecap="round" />
    </svg>
  );
}
