import { useEffect, useRef } from "preact/hooks";
import type { News, State } from "../../connection/types";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { isolated } from "../seats";

export function newsInWords({ key, name, by }: News): string {
  return t(`news.${key === "sit" && !name ? "sit_new" : key}`, { name: isolated(name), by: isolated(by) });
}

/** Says each piece of news as it arrives, but for a player's own hints and undos, and what has a banner. */
export function useNewsAloud(state: State | null): void {
  const news = state?.news;
  const me = state?.seats[state.seat ?? -1]?.name;
  const heard = useRef<number | null>(null);
  useEffect(() => {
    if (!news) return;
    const fresh = news
      .filter(({ number }) => heard.current !== null && number > heard.current)
      .filter(({ key, name }) => key !== "warn_by" && (name !== me || !["hint", "undo"].includes(key)));
    heard.current = news.at(-1)?.number ?? -1;
    if (fresh.length) notify(fresh.map(newsInWords).join(" "));
  }, [news, me]);
}
