// "Your turn", for someone who is looking at something else.
import { useEffect } from "preact/hooks";
import { chime } from "../../shared/sound";
import { load } from "../../shared/storage";
import { closeNotifications, mayNotify, worker } from "../../connection/push";
import type { State } from "../../connection/types";
import { awaitedAt } from "../registry";
import { t } from "../../shared/locales";
import type { Place } from "../game";

async function showNotification(title: string, table: string): Promise<void> {
  // The server's notices have the same tag, so that a turn never shows twice.
  await (await worker()).showNotification(t("your_turn"), { body: title, tag: table, icon: "/icon-192.png" });
}

/** Whether the table waits for someone at this device. */
export function isAwaitedHere(state: State, places: Place<unknown>[]): boolean {
  const awaited = awaitedAt(state).filter((seat) => !state.table.late.includes(seat));
  return places.some(
    ({ seat, ahead }) =>
      seat !== null && awaited.includes(seat) && state.seats[seat]?.kind === "person" && !ahead?.move,
  );
}

export function useTurnAlerts(state: State | null, places: Place<unknown>[]): void {
  const { id, game } = state?.table ?? {};
  const yours = !!state && isAwaitedHere(state, places);
  useEffect(() => {
    if (!id || !game) return;
    const title = t(`${game}.title`);
    document.title = yours ? `${t("your_turn")} · ${title}` : title;
    if (yours && load("sound", false)) chime();
    const wanted = yours && mayNotify() && !document.hasFocus();
    // Where notifications fail, the title and the sound remain.
    (wanted ? showNotification(title, id) : closeNotifications(id)).catch(() => {});
  }, [id, game, yours]);
}
