import { useEffect, useState } from "preact/hooks";
import { load, save } from "../../shared/storage";
import type { State } from "../../connection/types";
import { gameNamed } from "../registry";
import { t } from "../../shared/locales";
import { Dialog } from "../../shared/Dialog";
import { seatsAt } from "../seats";
import { newsInWords } from "./news";

const AWAY_MS = 60_000;

interface Seen {
  log: number;
  news: number;
  at: number;
}

/** What happened since this device last looked at the table. */
export function CatchUp({ state }: { state: State }) {
  const key = `seen.${state.table.id}`;
  const [log, news] = [state.log.length, state.news.at(-1)?.number ?? -1];
  const [since, setSince] = useState<Seen | null>(null);
  useEffect(() => {
    const note = () => save(key, { log, news, at: Date.now() });
    const arrive = () => {
      const seen = load<Seen | null>(key, null);
      if (seen && Date.now() - seen.at > AWAY_MS && (seen.log < log || seen.news < news)) setSince(seen);
      note();
    };
    const turn = () => (document.hidden ? note() : arrive());
    // While the page is in sight the note stays fresh, so that a long think is no absence.
    const timer = setInterval(() => document.hidden || arrive(), AWAY_MS / 4);
    if (!document.hidden) arrive();
    document.addEventListener("visibilitychange", turn);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", turn);
    };
  }, [key, log, news]);
  if (!since) return null;

  const { describe } = gameNamed(state.table.game);
  const lines = [
    ...state.news.filter(({ number }) => number > since.news).map(newsInWords),
    ...state.log
      .slice(since.log)
      .flatMap((line, index) => describe(line, seatsAt(state.seats, state.table, since.log + index)) ?? []),
  ];
  return (
    <Dialog title={t("catch_up")} onClose={() => setSince(null)}>
      <form class="stack" method="dialog">
        <ol class="catch-up" tabIndex={0} aria-label={t("log")}>
          {lines.map((words, index) => (
            <li key={index}>{words}</li>
          ))}
        </ol>
        <button class="button primary" autofocus>
          {t("catch_up.done")}
        </button>
      </form>
    </Dialog>
  );
}
