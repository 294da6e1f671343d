// The server's time, since a device's own may be wrong by minutes or by a whole time zone.
import { useEffect, useState } from "preact/hooks";

/** A Date header is cut to the second, and may be one more behind. */
const HEADER_LAG_MS = 1000;
const TRUSTED_WITHIN_MS = 2500;
const STALE_MS = 60_000;

let offset = 0;
let compared: { at: number; done: Promise<void> } | undefined;

async function compare(): Promise<void> {
  const answer = await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null);
  const ahead = Date.parse(answer?.headers.get("date") ?? "") + HEADER_LAG_MS - Date.now();
  if (!Number.isNaN(ahead)) offset = Math.abs(ahead) > TRUSTED_WITHIN_MS ? ahead : 0;
}

/** Settles once the clocks have been compared lately. Setting the device's clock counts as time gone by. */
function agreed(): Promise<void> {
  if (!compared || Math.abs(Date.now() - compared.at) > STALE_MS)
    compared = { at: Date.now(), done: compare() };
  return compared.done;
}

/** Whole seconds until a moment of the server's, down to 0. Null without one, and until the time is known. */
export function useSecondsUntil(moment: string | null): number | null {
  const [now, setNow] = useState<number | null>(null);
  const wanted = !!moment;
  useEffect(() => {
    if (!wanted) return;
    const tick = () => void agreed().then(() => setNow(Date.now() + offset));
    const timer = setInterval(() => document.hidden || tick(), 1000);
    tick();
    return () => clearInterval(timer);
  }, [wanted]);
  if (!moment || now === null) return null;
  return Math.max(0, Math.ceil((Date.parse(moment) - Date.now() - offset) / 1000));
}
