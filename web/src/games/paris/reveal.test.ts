import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { renderHook } from "../../shared/testing";
import { useReveal } from "./reveal";
import type { Line, View } from "./types";

const player = () => ({ row: 1, captured: false, cards: [] });
const BEFORE = {
  round: 1,
  slots: [11, 12],
  beast: 0,
  players: [player(), player()],
  board: { rings: [2] },
  reveal: null,
} as unknown as View;
const AFTER = {
  ...BEFORE,
  round: 2,
  slots: [],
  reveal: { round: 1, pairing: [1, 2], marks: [1, 1], resolved: 2 },
};
const LOG = [{ key: "reveal" }, { key: "beast", row: 1 }, { key: "captured", seats: [1] }] as Line[];

function revealed(from: object) {
  const hook = renderHook((view: object) => useReveal(view as View, LOG, "play"), from);
  hook.rerender(AFTER);
  return hook;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("the table moves only as each beat is told", () => {
  const hook = revealed(BEFORE);
  const tables = Array.from({ length: 5 }, () => {
    const { players, beast } = hook.now!.view;
    hook.act(() => vi.advanceTimersToNextTimer());
    return [players[0]!.row, players[1]!.row, beast, players[1]!.captured];
  });
  expect(tables).toEqual([
    [1, 1, 0, false],
    [2, 1, 0, false],
    [2, 1, 0, false],
    [2, 1, 1, false],
    [2, 1, 1, true],
  ]);
  expect(hook.now?.finished).toBe(true);
});

test("it can be skipped, and stays until it is closed", () => {
  const hook = revealed(BEFORE);
  hook.act((now) => now?.skip());
  expect(hook.now).toMatchObject({ finished: true, view: { rings: 1 } });
  hook.act((now) => now?.close());
  expect(hook.now).toBeNull();
});

test("a round that this page has not seen is not told", () => {
  expect(revealed(AFTER).now).toBeNull();
});
