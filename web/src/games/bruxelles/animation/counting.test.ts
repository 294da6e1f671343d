import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { renderHook } from "../../../shared/testing";
import type { Line, Mode } from "../types";
import { useCounting } from "./counting";

const player = () => ({ vp: 10, markers: { prestige: 0 } });
const LOG = [
  { key: "majorities", players: [player(), player()] },
  { key: "column", column: "a" },
  { key: "advance", seat: 1, track: "prestige" },
  { key: "arms", leaders: [1], vp: [3] },
  { key: "round", round: 2 },
] as Line[];

function counting(mode: Mode = "play") {
  const hook = renderHook((log: Line[]) => useCounting(log, mode), [] as Line[]);
  hook.rerender(LOG);
  return hook;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("each step has its lines, and the board as they leave it", () => {
  const hook = counting();
  const steps = [];
  for (let step = hook.now.step; step; step = hook.now.step) {
    const { vp, markers } = step.board.players[1]!;
    steps.push([step.lines.map(({ key }) => key).join(" "), vp, markers.prestige]);
    hook.act((now) => now.next());
  }
  expect(steps).toEqual([
    ["majorities", 10, 0],
    ["column advance", 10, 1],
    ["arms", 13, 1],
  ]);
});

test("steps go by on their own unless paused, and can be skipped", () => {
  const hook = counting();
  hook.act(() => vi.advanceTimersByTime(1600));
  hook.act((now) => now.togglePause());
  hook.act(() => vi.advanceTimersByTime(60_000));
  expect(hook.now.step?.lines[0].key).toBe("column");
  hook.act((now) => now.skip());
  expect(hook.now.step).toBeNull();
});

test("neither a replay nor a page that has just opened is held up", () => {
  expect(counting("replay").now.step).toBeNull();
  expect(renderHook((log: Line[]) => useCounting(log, "play"), LOG).now.step).toBeNull();
});
