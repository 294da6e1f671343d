// The player's games, groups and record.
import { useCallback, useEffect, useState } from "preact/hooks";
import { api, useAnswer, withKey, type Refused } from "./api";
import { readCookie, usePlayer } from "./player";
import type { Shapes } from "./types";

const REFRESH_MS = 15_000;

/** A count that rises when the tab comes back, now and then while it is in sight, and on demand. */
export function useRefresh(): [count: number, refresh: () => void] {
  const [count, setCount] = useState(0);
  const refresh = useCallback(() => setCount((old) => old + 1), []);
  useEffect(() => {
    const ifSeen = () => document.hidden || refresh();
    const timer = setInterval(ifSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", ifSeen);
    addEventListener("online", ifSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ifSeen);
      removeEventListener("online", ifSeen);
    };
  }, [refresh]);
  return [count, refresh];
}

export function fetchMe(key: string, query: { page?: number; open?: boolean } = {}) {
  return api.GET("/api/me", { ...withKey(key), params: { query } });
}

/** Undefined until the server has said, and null without a player. It asks anew whenever `again` changes. */
export function useMe(again?: unknown): [me: Shapes["Me"] | null | undefined, refusal: Refused | null] {
  const player = usePlayer();
  const ask = useCallback(() => fetchMe(player!.key), [player]);
  const [me, refusal] = useAnswer(player ? ask : null, again);
  // The key has been replaced on another device, or the player forgotten.
  useEffect(() => void (refusal?.code === "bad_token" && readCookie()), [refusal]);
  return player === null ? [null, null] : [me ?? undefined, refusal];
}
