// "Your turn", for someone who is looking at something else.
import { useEffect } from "preact/hooks";
import { chime } from "../../shared/sound";
import { load } from "../../shared/storage";
import type { State } from "../../connection/types";
import { awaitedAt } from "../registry";
import { t } from "../../shared/locales";
import type { Place } from "../game";
import SERVICE_WORKER from "./serviceWorker?worker&url";

/** A page on plain HTTP may not notify, though localhost may. Nor may a tab on an iPhone. */
export function canNotify(): boolean {
  return "serviceWorker" in navigator && "Notification" in window;
}

async function showNotification(title: string, table: string): Promise<Notification[]> {
  try {
    const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    while (!registration.active) {
      const worker = registration.installing ?? registration.waiting;
      if (!worker) return [];
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    await registration.showNotification(t("your_turn"), { body: title, tag: table });
    return await registration.getNotifications({ tag: table });
  } catch {
    return []; // The permission was withdrawn. The title and the sound remain.
  }
}

export function useTurnAlerts(state: State | null, places: Place<unknown>[]): void {
  const { id, game } = state?.table ?? {};
  const awaited = state ? awaitedAt(state) : [];
  const yours = places.some(
    ({ seat }) => seat !== null && awaited.includes(seat) && state?.seats[seat]?.kind === "person",
  );
  useEffect(() => {
    if (!id || !game) return;
    const title = t(`${game}.title`);
    document.title = yours ? `${t("your_turn")} · ${title}` : title;
    if (!yours) return;
    if (load("sound", false)) chime();
    if (!load("notify", false) || !canNotify() || document.hasFocus()) return;
    const shown = showNotification(title, id);
    return () => void shown.then((notifications) => notifications.forEach((each) => each.close()));
  }, [id, game, yours]);
}
