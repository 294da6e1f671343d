// HTTP calls. Paths, bodies and answers are checked against the server's OpenAPI document.
import createClient from "openapi-fetch";
import { useEffect, useState } from "preact/hooks";
import { fromServer, t } from "../shared/locales";
import { notify } from "../shared/notices";
import type { paths } from "./api.gen";
import type { Problem, Shapes } from "./types";

export const api = createClient<paths>({ baseUrl: location.origin });

type Call<Answer> = Promise<{ data?: Answer; error?: unknown; response: Response }>;

const RETRY_MS = 2000;
/** From here on, statuses are those of Cloudflare and its like. */
const PROXY_STATUSES = 520;

export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly values: Problem["values"] = {},
  ) {
    super(message);
  }

  /** Whether asking again may help. */
  get temporary(): boolean {
    return ["unreachable", "unavailable", "too_many"].includes(this.code);
  }
}

/** The rematch of a table that has been deleted, if it has one. */
export function rematchIn(problem: Pick<Problem, "values"> | null): string | undefined {
  const rematch = problem?.values.rematch;
  return typeof rematch === "string" ? rematch : undefined;
}

/** The options of a call as the holder of a player's key. */
export function withKey(key: string) {
  return { headers: { Authorization: `Bearer ${key}` } };
}

/** The options of a call to a table, as the holder of `token`. */
export function atTable(table: string, token?: string | null) {
  return { params: { path: { table } }, headers: token ? { Authorization: `Bearer ${token}` } : {} };
}

/** The body of a call's answer. Anything else is thrown as `Refused`, in the player's language. */
export async function answerOf<Answer>(call: Call<Answer>): Promise<Answer> {
  const result = await call.catch(() => null);
  if (result?.response.ok) return result.data as Answer;
  const problem = (result?.error as Partial<Shapes["Error"]> | null | undefined)?.error;
  // A proxy or a tunnel answers in a shape of its own while the server is out of its reach.
  if (typeof problem?.code !== "string" || result!.response.status >= PROXY_STATUSES)
    throw new Refused("unreachable", t("unreachable"));
  throw new Refused(problem.code, fromServer(problem), problem.values);
}

/** Whether a call went through. If it did not, a notice says why. */
export function attempt(call: Call<unknown>): Promise<boolean> {
  return answerOf(call).then(
    () => true,
    (error) => (notify(reasonOf(error)), false),
  );
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Asks until it has an answer or a lasting refusal, and reports each refusal. What it returns calls that off. */
export function keepAsking<Answer>(
  question: () => Call<Answer>,
  onAnswer: (answer: Answer) => void,
  onRefusal: (refusal: Refused) => void,
): () => void {
  let wanted = true;
  const ask = () => {
    if (!wanted) return;
    answerOf(question()).then(
      (answer) => wanted && onAnswer(answer),
      (refusal: Refused) => {
        if (wanted) onRefusal(refusal);
        if (refusal.temporary) setTimeout(ask, RETRY_MS);
      },
    );
  };
  ask();
  return () => {
    wanted = false;
  };
}

/** The latest answer, and the refusal since, if any. It asks anew whenever `question` or `again` changes. */
export function useAnswer<Answer>(
  question: (() => Call<Answer>) | null,
  again?: unknown,
): [answer: Answer | null, refusal: Refused | null] {
  const [latest, setLatest] = useState<[Answer | null, Refused | null]>([null, null]);
  useEffect(() => {
    if (!question) return;
    return keepAsking(
      question,
      (answer) => setLatest([answer, null]),
      (refusal) => setLatest(([answer]) => [answer, refusal]),
    );
  }, [question, again]);
  return latest;
}
