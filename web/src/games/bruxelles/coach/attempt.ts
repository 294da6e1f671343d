import { useState } from "preact/hooks";
import { answerOf, api, reasonOf } from "../../../connection/api";
import { spendPress } from "../../../shared/inputGuard";
import { notify } from "../../../shared/notices";
import type { GameRecord } from "../../../screens/game";
import type { Judgement, Mistake } from "../types";

export interface Attempt {
  judgement: Judgement;
  /** `same` is the mistake made again, and `shown` the answer asked for. */
  outcome: "best" | "good" | "worse" | "same" | "shown";
}

function outcomeOf({ good, tried }: Judgement, { played, better }: Mistake): Attempt["outcome"] {
  if (tried.move === played) return "same";
  return tried.move === better.move ? "best" : good ? "good" : "worse";
}

/** The tries at one mistake. Each is sent to the coach, who keeps nothing. */
export function useAttempt(record: GameRecord, mistake: Mistake) {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [thinking, setThinking] = useState(false);
  const [tries, setTries] = useState(0);

  async function judge(move: string, outcome?: "shown"): Promise<boolean> {
    if (thinking) return false;
    spendPress();
    setThinking(true);
    try {
      const body = { record: { ...record }, at: mistake.move, move, better: mistake.better.move };
      const judgement = await answerOf(api.POST("/api/attempts", { body }));
      setAttempt({ judgement, outcome: outcome ?? outcomeOf(judgement, mistake) });
      return true;
    } catch (error) {
      notify(reasonOf(error));
      return false;
    } finally {
      setThinking(false);
    }
  }

  return {
    attempt,
    thinking,
    tries,
    play: (move: string) => judge(move),
    show: () =>
      attempt ? setAttempt({ ...attempt, outcome: "shown" }) : void judge(mistake.played, "shown"),
    again: () => {
      setAttempt(null);
      setTries(tries + 1);
    },
  };
}
