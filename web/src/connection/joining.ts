// Taking a seat. The request is kept until it is answered, after a reload too, and its id makes it count once.
import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "../shared/drafts";
import { randomId } from "../shared/ids";
import { notify } from "../shared/notices";
import { api, atTable, keepAsking } from "./api";
import { ensurePlayer } from "./player";
import { tokensAt } from "./tokens";
import type { Shapes } from "./types";

export interface Joining {
  /** Whether a request is on its way. */
  busy: boolean;
  join: (invite: string, name: string) => void;
}

/** A guest shares this device with its player, and their seat is nobody's. */
type Request = Pick<Shapes["Sitting"], "invite" | "id" | "seat"> & { name: string; guest: boolean };

export async function takeSeat(table: string, { guest, ...sitting }: Request) {
  const player = guest ? null : await ensurePlayer(sitting.name.trim());
  return api.POST("/api/tables/{table}/seats", {
    ...atTable(table),
    body: { ...sitting, player: player?.key },
  });
}

export function useJoining(table: string, onSeated: (token: string) => void): Joining {
  const [request, setRequest] = useDraft<Request | null>(`${table}.joining`, null);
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
  return {
    busy: !!request,
    join: (invite, name) => setRequest({ invite, name, id: randomId(), guest: tokensAt(table).length > 0 }),
  };
}
