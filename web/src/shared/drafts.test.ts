import { expect, test, vi } from "vitest";
import { discardDrafts, loadDraft, saveDraft, useDraft } from "./drafts";
import { renderHook } from "./testing";

test("a draft is read back after a reload, at its own moment only", async () => {
  saveDraft("a.story", "", "Once", 1);
  vi.resetModules();
  const reloaded = await import("./drafts");
  expect([1, 2].map((round) => reloaded.loadDraft("a.story", "", round))).toEqual(["Once", ""]);
});

test("a component sees what is saved from outside, and each key's own draft", () => {
  const useCards = (key: string) => useDraft<number[]>(key, []);
  const hook = renderHook<string, ReturnType<typeof useCards>>(useCards, "b.cards");
  hook.act(([, set]) => set([1]));
  hook.act(() => saveDraft<number[]>("b.cards", [], (old) => [...old, 2]));
  expect(hook.now[0]).toEqual([1, 2]);
  hook.rerender("b.other");
  expect(hook.now[0]).toEqual([]);
});

test("an emptied or discarded draft leaves nothing in storage", () => {
  localStorage.clear();
  for (const key of ["c.0", "c.1", "d.0", "e.0"]) saveDraft(key, "", "words");
  saveDraft("d.0", "", "");
  discardDrafts("c.");
  expect([loadDraft("c.0", ""), Object.keys(localStorage)]).toEqual(["", ["worldsfair.draft.e.0"]]);
});
