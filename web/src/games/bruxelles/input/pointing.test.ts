import { beforeAll, expect, test, vi } from "vitest";
import type { Place } from "../../../screens/game";
import { loadLanguage } from "../../../shared/locales";
import { renderHook } from "../../../shared/testing";
import type { Line, View } from "../types";
import { usePointing, type Act, type Freedom, type Pointing } from "./pointing";

beforeAll(loadLanguage);

let tables = 0;

function turn(freedom: Freedom = "free", cautions = {}) {
  const play = vi.fn(() => Promise.resolve(true));
  const place = {
    seat: 0,
    draftKey: `table${tables++}.0`,
    log: [],
    pending: null,
    play,
    legal: ["place a1 1/3 1", "place a1 2/4 2", "visit park 1/3 2/4", "pass"],
    view: {
      prompt: { key: "turn", seat: 0, cautions },
      players: [{ hand: ["1/3", "2/4"], bef: 2 }],
      grid: { a1: "money-3" },
    },
  } as unknown as Place<View, Line>;
  const hook = renderHook((now: Place<View, Line>) => usePointing(now, [], freedom), place);
  const press = (thing: (pointing: Pointing) => Act) =>
    hook.act((now) => (thing(now) as { run(): void }).run());
  return { place, play, hook, press };
}

test.each([false, true])("a space and a side make one move, in either order", (reversed) => {
  const { play, press, hook } = turn();
  const halves = [(now: Pointing) => now.space("a1"), (now: Pointing) => now.side(1, 2)];
  (reversed ? halves.reverse() : halves).forEach(press);
  expect(play).toHaveBeenCalledExactlyOnceWith("place a1 2/4 2");
  expect(hook.now.pass).toHaveProperty("why");
});

test("a visit waits for all its cards, and names them in the hand's order", () => {
  const { play, press } = turn();
  press((now) => now.site("park"));
  press((now) => now.visitor(1));
  expect(play).not.toHaveBeenCalled();
  press((now) => now.visitor(0));
  expect(play).toHaveBeenCalledExactlyOnceWith("visit park 1/3 2/4");
});

test("a move that may surprise asks first", () => {
  const { play, press, hook } = turn("free", { a1: "cannot_build" });
  press((now) => now.space("a1"));
  press((now) => now.side(0, 1));
  expect(play).not.toHaveBeenCalled();
  hook.act((now) => now.confirm());
  expect(play).toHaveBeenCalledExactlyOnceWith("place a1 1/3 1");
});

test("a pick is dropped once the game moves on", () => {
  const { place, press, hook } = turn();
  press((now) => now.space("a1"));
  expect(hook.now.picked).toEqual({ space: "a1" });
  hook.rerender({ ...place, log: [{ key: "final_scoring" }] });
  expect(hook.now.picked).toEqual({});
});

test("what cannot be played says why, and a lesson allows only its own move", () => {
  expect(turn().hook.now.side(0, 3)).toEqual({ why: expect.stringContaining("3") as string });
  const { now } = turn({ taught: "pass" }).hook;
  expect(now.space("a1")).toHaveProperty("why");
  expect(now.pass).toHaveProperty("run");
});
