import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { discardDrafts } from "../../../shared/drafts";
import { renderHook } from "../../../shared/testing";
import type { Line, SceneProps } from "../types";
import { useShown } from ".";

const player = (row: number, cards: number[]) => ({ row, cards, told: ["Mine."], told_about: [cards[0]] });
const CAPTURED = { row: 0, captured: true, cards: null, told: null, told_about: null };
const TOLD = [0, 1].map((seat) => ({ key: "tell", seat }));
const FIRST = [...TOLD, { key: "reveal" }, { key: "climb", seat: 0 }, { key: "ring", seat: 0 }];
const CAPTURE = [{ key: "beast" }, { key: "captured", seats: [1] }, { key: "final_scene" }];
const BEFORE = { round: 1, beast: -1, rings: 0, players: [player(0, [1]), player(0, [2])], reveal: null };
const AFTER = {
  round: 2,
  final: true,
  beast: 0,
  rings: 1,
  players: [player(1, [1, 11]), CAPTURED],
  reveal: { round: 1, slots: [11, 12], pairing: [1, 2], marks: [1, null], resolved: 2 },
};

function propsOf(view: object, log: object[], chat: object[] = []): SceneProps {
  const place = { seat: 0, view, log: log as Line[], chat, asides: [], draftKey: "shown" };
  return { places: [place], mode: "play" } as unknown as SceneProps;
}

function revealed(after = propsOf(AFTER, [...FIRST, ...CAPTURE])) {
  const hook = renderHook(useShown, propsOf(BEFORE, TOLD));
  hook.rerender(after);
  return hook;
}

beforeEach(() => {
  vi.useFakeTimers();
  discardDrafts("shown");
});
afterEach(() => vi.useRealTimers());

test("the table moves only as each beat is told, and a captured story is never there", () => {
  const hook = revealed();
  const tables = Array.from({ length: 5 }, () => {
    const { players, beast, rings } = hook.now.place.view;
    expect(players[1]).toMatchObject({ cards: null, told: null });
    hook.act(() => vi.advanceTimersToNextTimer());
    return [players[0]!.row, players[0]!.cards, rings, beast, players[1]!.captured];
  });
  expect(tables).toEqual([
    [0, [1], 0, -1, false],
    [1, [1, 11], 1, -1, false],
    [1, [1, 11], 1, -1, false],
    [1, [1, 11], 1, 0, false],
    [1, [1, 11], 1, 0, true],
  ]);
  expect(hook.now.revealing?.finished).toBe(true);
});

test("the log and the bots' reactions wait for the reveal, which stays until it is closed", () => {
  const hook = revealed(propsOf(AFTER, [...FIRST, ...CAPTURE], [{ number: 3, by_bot: true }]));
  expect(hook.now.place).toMatchObject({ log: TOLD, chat: [] });
  hook.act((now) => now.revealing?.skip());
  expect(hook.now.place.chat).toHaveLength(1);
  expect(hook.now.place.log.at(-1)?.key).toBe("captured");
  hook.act((now) => now.revealing?.close());
  expect(hook.now.revealing).toBeNull();
});

test("the Beast's step after the Vortex is told", () => {
  const vortex = [...FIRST, { key: "item", item: "vortex" }];
  const hook = revealed(propsOf({ ...AFTER, round: 1, beast: -1 }, vortex));
  hook.act((now) => now.revealing?.close());
  hook.rerender(propsOf(AFTER, [...vortex, { key: "become", item: "duck" }, ...CAPTURE]));
  expect(hook.now.place.view).toMatchObject({ item: "duck", beast: -1 });
  hook.act(() => vi.advanceTimersToNextTimer());
  expect(hook.now.revealing?.past.at(-1)?.lines).toEqual([{ key: "beast" }]);
  expect(hook.now.place.view.beast).toBe(0);
});

test("a newcomer is not told the last round, and a reload goes on with it", () => {
  const after = propsOf(AFTER, [...FIRST, ...CAPTURE]);
  expect(renderHook(useShown, after).now.revealing).toBeNull();
  discardDrafts("shown");
  revealed(after).act(() => vi.advanceTimersToNextTimer());
  expect(renderHook(useShown, after).now.revealing?.turned).toBe(1);
});
