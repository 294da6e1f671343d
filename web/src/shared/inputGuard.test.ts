import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardInput, spendPress } from "./inputGuard";

let stop: () => void;
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function added(words: string, age = 1000) {
  const button = document.body.appendChild(document.createElement("button"));
  button.className = "button";
  button.textContent = words;
  await vi.waitUntil(() => button.hasAttribute("data-guarded"), { interval: 1 });
  await wait(age);
  return button;
}

/** Whether the page got the event. */
function fire(target: Element, event: Event): boolean {
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  return target.dispatchEvent(event);
}

function tap(target: Element, clientX = 0): boolean {
  fire(target, new Event("pointerdown", { bubbles: true }));
  return fire(target, new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX }));
}

function key(target: Element, key = "Enter", repeat = false): boolean {
  return fire(target, new KeyboardEvent("keydown", { bubbles: true, cancelable: true, key, repeat }));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  document.elementsFromPoint = () => [];
  stop = guardInput();
});
afterEach(() => {
  stop();
  vi.useRealTimers();
});

test.each([tap, key])("a control takes no input until it could have been seen", async (press) => {
  const button = await added("Pass", 100);
  expect(press(button)).toBe(false);
  await wait(200);
  expect([press(button), button.hasAttribute("data-guarded")]).toEqual([true, false]);
});

test.each([tap, key])("the same control can be pressed quickly, unless it has made a move", async (press) => {
  const button = await added("Next");
  expect([press(button), press(button)]).toEqual([true, true]);
  spendPress();
  await wait(400);
  expect(press(button)).toBe(false);
  await wait(150);
  expect(press(button)).toBe(true);
});

test("a quick second tap reaches a control elsewhere, but not one that took the first's place", async () => {
  const [first, second] = [await added("Park"), await added("Creation")];
  tap(first);
  await wait(300);
  expect([tap(second, 5), tap(second, 200)]).toEqual([false, true]);
});

test("a key that is held goes no further, and Tab shows that the next press is meant", async () => {
  const [first, second] = [await added("Answer"), await added("Uncover")];
  key(first);
  await wait(900);
  expect(key(second, "Enter", true)).toBe(false);
  key(first);
  key(first, "Tab");
  expect(key(second)).toBe(true);
});
