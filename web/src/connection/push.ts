// Notifications: the page's own while it is open, and the server's once it is closed.
import { useEffect } from "preact/hooks";
import { language } from "../shared/locales";
import { load, save } from "../shared/storage";
import { answerOf, api, withKey } from "./api";
import { usePlayer } from "./player";
import SERVICE_WORKER from "./serviceWorker?worker&url";

/** Whether a closed page is told, or else why not. */
export type Reach = "closed_too" | "no_contact" | "no_player" | "no_service";

/** A page on plain HTTP may not notify, though localhost may. Nor may a tab on an iPhone. */
export function canNotify(): boolean {
  return "serviceWorker" in navigator && "Notification" in window;
}

export function mayNotify(): boolean {
  // eslint-disable-next-line compat/compat
  return canNotify() && Notification.permission === "granted" && load("notify", false);
}

/** Safari's own flag: false in a tab of an iPhone or iPad, and true on its home screen. */
export function onAppleHomeScreen(): boolean | undefined {
  return navigator.maxTouchPoints ? (navigator as { standalone?: boolean }).standalone : undefined;
}

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(SERVICE_WORKER);
  return navigator.serviceWorker.ready;
}

async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  return canNotify() ? navigator.serviceWorker.getRegistration().catch(() => undefined) : undefined;
}

export async function closeNotifications(table: string): Promise<void> {
  const shown = await (await registered())?.getNotifications({ tag: table });
  shown?.forEach((notification) => notification.close());
}

/** Signs this device up for the player's notices. A refusal of the server's is thrown. */
export async function subscribe(key: string | undefined): Promise<Reach> {
  const { key: signer } = await answerOf(api.GET("/api/push"));
  if (!signer) return "no_contact";
  if (!key) return "no_player";
  const subscription = await subscriptionTo(signer).catch(() => null);
  if (!subscription) return "no_service";
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  const body = { endpoint, keys: { p256dh, auth }, language };
  await answerOf(api.POST("/api/me/devices", { ...withKey(key), body }));
  return "closed_too";
}

async function subscriptionTo(signer: string): Promise<PushSubscription> {
  const { pushManager } = await worker();
  const letters = atob(signer.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // The server may have been started on another database since.
  const signedBy = old?.options.applicationServerKey;
  if (signedBy && new Uint8Array(signedBy).join() !== applicationServerKey.join()) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** It never fails: a server that has missed it drops the device at the push service's first refusal. */
export async function unsubscribe(key: string | undefined): Promise<void> {
  const subscription = await (await registered())?.pushManager?.getSubscription().catch(() => null);
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await Promise.allSettled([
    key && api.POST("/api/me/devices/remove", { ...withKey(key), body }),
    subscription.unsubscribe(),
  ]);
}

/** Browsers change a subscription unasked, and a new key or language needs it sent again. */
export function useRenewedSubscription(): void {
  const key = usePlayer()?.key;
  useEffect(() => {
    const renew = async () => {
      // A subscription can outlast the page's storage.
      if (await (await registered())?.pushManager?.getSubscription()) save("notify", true);
      if (mayNotify()) await subscribe(key);
    };
    if (key) renew().catch(() => {}); // The switch says why, to whoever looks at it.
  }, [key]);
}
