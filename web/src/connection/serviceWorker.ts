// Shows the server's push notices, and opens a notification's table. It sees no request, so it caches no page.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript cannot hold a worker's types and a page's in one project.
declare const self: {
  oninstall: () => void;
  onpush: (
    push: Lasting & { data: { json(): Record<"table" | "game" | "language", string> } | null },
  ) => void;
  onnotificationclick: (click: Lasting & { notification: Notification }) => void;
  skipWaiting(): void;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

const YOUR_TURN = import.meta.glob<string>("../shared/locales/*/frame.json", {
  import: "your_turn",
  eager: true,
});

const yourTurn = (language: string) => YOUR_TURN[`../shared/locales/${language}/frame.json`];

async function goTo(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const seated = tabs.find(({ url }) => new URL(url).pathname === path && !/#(watch|screen)/.test(url));
  return seated?.focus() ?? self.clients.openWindow(path);
}

self.oninstall = () => self.skipWaiting();

self.onpush = (push) => {
  if (!push.data) return;
  const { table, game, language } = push.data.json();
  // Without `renotify`, a turn would be silent while the last one's notice still lies there.
  const options = { body: game, tag: table, lang: language, icon: "/icon-192.png", renotify: true };
  push.waitUntil(self.registration.showNotification(yourTurn(language) ?? yourTurn("en")!, options));
};

self.onnotificationclick = (click) => {
  click.notification.close();
  click.waitUntil(goTo(`/t/${click.notification.tag}`));
};

export {};
