import { useCallback, useEffect, useState } from "preact/hooks";
import { dropToken, hold, tokensAt } from "./tokens";

interface Link {
  tokens: string[];
  invite: string | null;
  onScreen: boolean;
  /** Whatever seats this browser has. */
  watching: boolean;
}

export interface HeldLink extends Link {
  /** For a seat just taken, which leaves the invite behind. */
  add: (token: string) => void;
  /** For the player's own seat, which needs no link. */
  keep: (token: string) => void;
  drop: (token: string) => void;
}

/** An address as it was given out, after a chat app has added punctuation to it or encoded its `#`. */
export function repairedAddress({
  pathname,
  search,
  hash,
}: Pick<URL, "pathname" | "search" | "hash">): string {
  const decoded = (pathname + hash).replace(/%(?:25)*(23|26|3D)/gi, (_, code: string) =>
    decodeURIComponent(`%${code}`),
  );
  const parts = /^(\/[tg]\/[\w-]+(?:\/\w+)?|\/(?=#player))[^#]*(#[\w=&-]*)?/.exec(
    decoded.replaceAll("&amp;", "&"),
  );
  return parts ? `${parts[1]}${search}${parts[2] ?? ""}` : pathname + search + hash;
}

/** Secrets travel after the #, which no server or log sees. A seat's leaves the address bar once it is kept. */
function read(table: string): Link {
  const link = new URLSearchParams(repairedAddress(location).split("#")[1]);
  const seats = link.getAll("seat");
  if (seats.length && hold(table, seats)) history.replaceState(null, "", location.pathname);
  const onScreen = link.has("screen");
  const watching = onScreen || link.has("watch");
  return { tokens: watching ? [] : tokensAt(table), invite: link.get("invite"), onScreen, watching };
}

export function seatsLink(table: string, tokens: string[]): string {
  return `/t/${table}#${tokens.map((token) => `seat=${token}`).join("&")}`;
}

/** What the address and this browser's memory say about a table. */
export function useLink(table: string): HeldLink {
  const [link, setLink] = useState(() => read(table));
  useEffect(() => {
    const reread = () => setLink(read(table));
    // Another tab may have forgotten a seat.
    const dropForgotten = () =>
      setLink((old) => (old.tokens.every((token) => tokensAt(table).includes(token)) ? old : read(table)));
    dropForgotten();
    addEventListener("hashchange", reread);
    addEventListener("storage", dropForgotten);
    return () => {
      removeEventListener("hashchange", reread);
      removeEventListener("storage", dropForgotten);
    };
  }, [table]);
  const keep = useCallback(
    (token: string) => {
      hold(table, [token]);
      setLink((old) => ({ ...old, tokens: [...new Set([...old.tokens, token])] }));
    },
    [table],
  );
  return {
    ...link,
    keep,
    add: (token) => location.replace(seatsLink(table, [...link.tokens, token])),
    drop: (token) => {
      dropToken(table, token);
      setLink((old) => ({ ...old, tokens: old.tokens.filter((held) => held !== token) }));
    },
  };
}
