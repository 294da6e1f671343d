import { useEffect, useState } from "preact/hooks";

/** Rises whenever Back brings the page out of the browser's cache, as it was left. */
export function useVisit(): number {
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && setVisit((count) => count + 1);
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, []);
  return visit;
}

/** State that belongs to the browser's history entry: a reload keeps it, and Back undoes a `push`. */
export function useHistoryState<State extends object>(initial: State) {
  const read = (entry: unknown): State => ({ ...initial, ...(entry as Partial<State> | null) });
  const [entry, setEntry] = useState<unknown>(history.state);
  useEffect(() => {
    const reread = () => setEntry(history.state);
    addEventListener("popstate", reread);
    return () => removeEventListener("popstate", reread);
  }, []);
  const writer = (how: "pushState" | "replaceState") => (changes: Partial<State>) => {
    history[how]({ ...read(history.state), ...changes }, "");
    setEntry(history.state);
  };
  return { state: read(entry), push: writer("pushState"), replace: writer("replaceState") };
}
