// A service worker, because Android shows a notification from nothing else. It controls no page.

interface Click {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript cannot hold a worker's types and a page's in one project.
declare const self: {
  onnotificationclick: (click: Click) => void;
  clients: {
    matchAll(which: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

async function goTo(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}

self.onnotificationclick = (click) => {
  click.notification.close();
  click.waitUntil(goTo(`/t/${click.notification.tag}`));
};

export {};
