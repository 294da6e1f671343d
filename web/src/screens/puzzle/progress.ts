// A player's streak and solved puzzles, which the server keeps.
import { useCallback, useEffect, useState } from "preact/hooks";
import { api, keepAsking, useAnswer, withKey } from "../../connection/api";
import { ensurePlayer, usePlayer } from "../../connection/player";
import type { Shapes } from "../../connection/types";
import { t } from "../../shared/locales";
import { notify } from "../../shared/notices";
import { load } from "../../shared/storage";
import { today } from "./days";

export type Progress = Shapes["PuzzleProgress"];

const NONE: Progress = { streak: 0, longest_streak: 0, solved: [] };
const RETRY_MS = 2000;

/** Null until it is known. It asks anew whenever `again` changes. */
export function useProgress(game: string | null, again?: unknown): Progress | null {
  const player = usePlayer();
  const key = player?.key;
  const question = useCallback(
    () =>
      api.GET("/api/me/puzzles/{game}", {
        ...withKey(key!),
        params: { path: { game: game! }, query: { today: today() } },
      }),
    [game, key],
  );
  const [progress] = useAnswer(game && key ? question : null, again);
  return player === null ? NONE : progress;
}

/** Has the server keep an attempt that has `ended` in a solution. A newcomer becomes a player for it. */
export function useKept(game: string, day: string, ended: Shapes["PuzzleMoves"] | null): number {
  const player = usePlayer();
  const [kept, setKept] = useState(0);
  const [tries, setTries] = useState(0);
  const key = player === null ? null : player?.key;
  useEffect(() => {
    if (!ended || key === undefined) return;
    if (key === null) {
      ensurePlayer(load("name", "") || t("visitor")).catch(() => setTimeout(setTries, RETRY_MS, tries + 1));
      return;
    }
    return keepAsking(
      () =>
        api.POST("/api/me/puzzles/{game}/{day}", {
          ...withKey(key),
          params: { path: { game, day } },
          body: ended,
        }),
      () => setKept((count) => count + 1),
      (refusal) => refusal.temporary || notify(refusal.message),
    );
  }, [game, day, ended, key, tries]);
  return kept;
}
