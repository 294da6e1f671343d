// What a player has typed or picked and not yet sent. It outlasts its component, and a reload.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { load, removeAll, save } from "./storage";

type Update<Value> = Value | ((old: Value) => Value);
type Moment = string | number;

const listeners = new Set<(key: string) => void>();
/** As last read or written, so that a draft keeps its identity and another tab's typing does not move it. */
const cache = new Map<string, { value: unknown; moment?: Moment } | null>();

export function loadDraft<Value>(key: string, empty: Value, moment?: Moment): Value {
  if (!cache.has(key)) cache.set(key, load(`draft.${key}`, null));
  const kept = cache.get(key);
  return kept?.value !== undefined && kept.moment === moment ? (kept.value as Value) : empty;
}

/** Works with no component on the page too, as when an upload ends after its dialog has closed. */
export function saveDraft<Value>(key: string, empty: Value, update: Update<Value>, moment?: Moment): void {
  const value =
    typeof update === "function" ? (update as (old: Value) => Value)(loadDraft(key, empty, moment)) : update;
  const kept = JSON.stringify(value) === JSON.stringify(empty) ? null : { value, moment };
  cache.set(key, kept);
  save(`draft.${key}`, kept);
  listeners.forEach((listener) => listener(key));
}

/** Drops every draft whose key starts so, such as all of one table's. */
export function discardDrafts(start: string): void {
  for (const key of cache.keys()) if (key.startsWith(start)) cache.delete(key);
  removeAll(`draft.${start}`);
}

/**
 * Like `useState`, for a value that JSON can hold. Setting it to `empty` discards it.
 * A draft that was made at another `moment`, such as an earlier round, reads as empty.
 */
export function useDraft<Value>(
  key: string,
  empty: Value,
  moment?: Moment,
): [Value, (update: Update<Value>) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (changed: string) => changed === key && redraw();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [key, redraw]);
  return [loadDraft(key, empty, moment), (update) => saveDraft(key, empty, update, moment)];
}
