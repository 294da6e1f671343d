import { useCallback } from "preact/hooks";
import { useAnswer, type Refused } from "../../connection/api";
import { fetchMe, useMe, useRefresh } from "../../connection/me";
import { usePlayer } from "../../connection/player";
import type { Shapes } from "../../connection/types";
import { useHeldGames } from "./heldGames";
import { useOlder } from "./older";
import { byUrgency, isOver, type Listed } from "./TableTile";

export interface OwnGames {
  me: Shapes["Me"] | null | undefined;
  refusal: Refused | null;
  open: (Listed & { group?: string | null })[];
  past: Listed[];
  /** Fetches older games, if there are any. */
  more: (() => void) | null;
}

/** Every game of this browser's, kept fresh. */
export function useOwnGames(): OwnGames {
  const key = usePlayer()?.key ?? "";
  const [again, refresh] = useRefresh();
  const [me, refusal] = useMe(again);
  const [older, more] = useOlder(me?.next, (page) => fetchMe(key, { page }));
  // A slow game may be older than a hundred quick ones.
  const askForOpen = useCallback(() => fetchMe(key, { open: true }), [key]);
  const [slow] = useAnswer(me?.next ? askForOpen : null, again);
  const own = me ? [...older, ...(slow?.tables ?? []), ...me.tables] : [];
  const held = useHeldGames(me === undefined ? null : own, again, refresh);
  const all = [...new Map([...held, ...own].map((table) => [table.table, table])).values()];
  return {
    me,
    refusal,
    open: all.filter((table) => !isOver(table)).sort(byUrgency),
    past: all.filter(isOver).sort((a, b) => b.updated.localeCompare(a.updated)),
    more,
  };
}
