import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import type { Place } from "../types";
import { Remark } from "./Remark";

const SHOWN_MS = 6000;

/** Each bot's newest line of chat, for a moment, at its place at the table. The chat has it for good. */
export function Reactions({ seats, chat }: { seats: Seat[]; chat: Place["chat"] }) {
  const latest = chat.at(-1)?.number ?? -1;
  const [heard, setHeard] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setHeard((before) => Math.max(before, latest)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return (
    <div class="pa-reactions" style={{ "--players": seats.length }} aria-hidden="true">
      {seats.map((_, seat) => {
        const line = chat.findLast((said) => said.seat === seat && said.by_bot && said.number > heard);
        return (
          <div key={seat}>
            {line && <Remark key={line.number} aside={{ by: seat, text: line.text }} seats={seats} />}
          </div>
        );
      })}
    </div>
  );
}
