import { useEffect, useState } from "preact/hooks";

/** State that belongs to the browser's history entry: a reload keeps it, and Back undoes a `push`. */
export function useHistoryState<State extends object>(initial: State) {
  const read = (): State => ({ ...initial, ...(history.state as Partial<State> | null) });
  const [, setEntry] = useState<unknown>(history.state);
  useEffect(() => {
    const reread = () => setEntry(history.state);
    addEventListener("popstate", reread);
    return () => removeEventListener("popstate", reread);
  }, []);
  const writer = (how: "pushState" | "replaceState") => (changes: Partial<State>) => {
    history[how]({ ...read(), ...changes }, "");
    setEntry(history.state);
  };
  return { state: read(), push: writer("pushState"), replace: writer("replaceState") };
}
