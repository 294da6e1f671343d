// Taking a seat. The request is kept until it is answered, after a reload too, and its id makes it count once.
import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "../shared/drafts";
import { randomId } from "../shared/ids";
import { notify } from "../shared/notices";
import { api, atTable, keepAsking } from "./api";
import type { Shapes } from "./types";

export interface Joining {
  /** Whether a request is on its way. */
  busy: boolean;
  join: (invite: string, name: string) => void;
}

export function takeSeat(table: string, body: Shapes["Sitting"]) {
  return api.POST("/api/tables/{table}/seats", { ...atTable(table), body });
}

export function useJoining(table: string, onSeated: (token: string) => void): Joining {
  const [request, setRequest] = useDraft<Shapes["Sitting"] | null>(`${table}.joining`, null);
  const latest = useRef({ onSeated, setRequest });
  latest.current = { onSeated, setRequest };
  useEffect(() => {
    if (!request) return;
    return keepAsking(
      () => takeSeat(table, request),
      ({ token }) => {
        latest.current.onSeated(token);
        latest.current.setRequest(null);
      },
      (refusal) => {
        notify(refusal.message);
        if (!refusal.temporary) latest.current.setRequest(null);
      },
    );
  }, [table, request]);
  return { busy: !!request, join: (invite, name) => setRequest({ invite, name, id: randomId() }) };
}
