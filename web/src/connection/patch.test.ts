import { expect, test } from "vitest";
import { patched } from "./patch";

test.each([
  ["a value", { a: 1, b: 2 }, { a: null }, { a: null, b: 2 }],
  ["a whole part", { a: { b: 1 } }, { a: [{ c: 2 }] }, { a: { c: 2 } }],
  ["a list, with an empty one", { a: [1] }, { a: [[]] }, { a: [] }],
  ["a key, by deleting it", { a: 1, b: 2 }, { a: [] }, { b: 2 }],
  ["a list's end", [1], { 2: 3, 1: 2 }, [1, 2, 3]],
  ["a list's front", [1, 2, 3], { shift: 2, 1: 4 }, [3, 4]],
  ["an object's own key `shift`", { shift: 1 }, { shift: 2 }, { shift: 2 }],
])("a patch changes %s", (_, old, patch, after) => {
  const before = structuredClone(old);
  expect(patched(old, patch)).toStrictEqual(after);
  expect(old).toStrictEqual(before);
});

test("what did not change keeps its identity", () => {
  const old = { log: [{ key: "a" }], view: { round: 1 } };
  const after = patched(old, { log: { 1: [{ key: "b" }] } }) as typeof old;
  expect(after.view).toBe(old.view);
  expect(after.log[0]).toBe(old.log[0]);
});

test("a patch that does not fit throws", () => {
  expect(() => patched({ view: null }, { view: { round: 2 } })).toThrow();
  expect(() => patched([1], { 2: 3 })).toThrow();
});
