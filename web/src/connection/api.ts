import { useEffect, useState } from "preact/hooks";
import { fromServer, t } from "../shared/locales";
import { tell } from "../shared/notices";
import type { Shapes, State } from "./types";

export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(fromServer(message));
  }

  /** Whether asking again may help. */
  get passing(): boolean {
    return ["unreachable", "unavailable", "too_many"].includes(this.code);
  }
}

export function get<Answer>(path: string, token?: string | null): Promise<Answer> {
  return call(path, {}, token);
}

export function post<Answer>(path: string, body: object = {}, token?: string | null): Promise<Answer> {
  return call(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }, token);
}

export function remove(path: string, token: string | null): Promise<null> {
  return call(path, { method: "DELETE" }, token);
}

/** Does something at a table. If that is refused it says why, and gives undefined. */
export function act(table: string, deed: string, token: string | null, body?: object) {
  return post<State | null>(`/tables/${table}/${deed}`, body, token).catch(
    (error) => void tell(reasonOf(error)),
  );
}

async function call<Answer>(path: string, init: RequestInit, token?: string | null): Promise<Answer> {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (typeof init.body === "string") headers.set("Content-Type", "application/json");
  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok) return answer as Answer;
  const error = (answer as Shapes["Error"] | null | undefined)?.error;
  throw new Refused(error?.code ?? "unreachable", error?.message ?? t("unreachable"));
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const RETRY_MS = 2000;

/** Asks until it has an answer or a lasting refusal. What it returns calls that off. */
export function keepAsking<Answer>(
  question: () => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onRefusal?: (refusal: Refused) => void,
): () => void {
  let wanted = true;
  const ask = () => {
    if (!wanted) return;
    question().then(
      (answer) => wanted && onAnswer(answer),
      (error: Refused) => wanted && (error.passing ? setTimeout(ask, RETRY_MS) : onRefusal?.(error)),
    );
  };
  ask();
  return () => {
    wanted = false;
  };
}

/** Asks until it has an answer, and asks anew whenever `again` changes. */
export function useAnswer<Answer>(
  path: string | null,
  token?: string | null,
  again?: unknown,
): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (path === null) return;
    return keepAsking(() => get<Answer>(path, token), setAnswer);
  }, [path, token, again]);
  return answer;
}
