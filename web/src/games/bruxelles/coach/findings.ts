import { useEffect, useState } from "preact/hooks";
import { answerOf, api, reasonOf } from "../../../connection/api";
import { load, save } from "../../../shared/storage";
import type { GameRecord } from "../../../screens/game";
import type { Findings } from "../types";

// A review takes long, so the latest outlasts the page, and one that is under way outlasts its dialog.
// Its number goes up when a kept one would no longer be right.
const KEPT = "bruxelles.review.4";
const underWay = new Map<string, Promise<Findings>>();

function keyOf({ players, options, edition, start, moves }: GameRecord): string {
  return JSON.stringify([players, options, edition, start, moves]);
}

function kept(key: string): Findings | null {
  const latest = load<{ key: string; findings: Findings } | null>(KEPT, null);
  return latest?.key === key ? latest.findings : null;
}

function review(record: GameRecord): Promise<Findings> {
  const key = keyOf(record);
  const answer =
    underWay.get(key) ??
    answerOf(api.POST("/api/reviews", { body: { record: { ...record }, lessons: true } }));
  underWay.set(key, answer);
  answer.then(
    (findings) => save(KEPT, { key, findings }),
    () => underWay.delete(key),
  );
  return answer;
}

export function useFindings(record: GameRecord) {
  const [findings, setFindings] = useState(() => kept(keyOf(record)));
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (findings ?? problem) return;
    review(record).then(setFindings, (error) => setProblem(reasonOf(error)));
  }, [record, findings, problem]);
  return { findings, problem, retry: () => setProblem(null) };
}
