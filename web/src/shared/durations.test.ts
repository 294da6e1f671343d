import { expect, test } from "vitest";
import { isRunningOut, lengthInWords, timeLeft } from "./durations";

test("a clock's length is exact", () => {
  expect([60, 90, 43_200, 259_200].map(lengthInWords)).toEqual([
    "1 minute",
    "90 seconds",
    "12 hours",
    "3 days",
  ]);
});

test("time left is never rounded up", () => {
  expect([259_199, 7199, 119].map((seconds) => timeLeft(seconds))).toEqual([
    "71 hours",
    "119 minutes",
    "119 seconds",
  ]);
  expect([599, 5].map((seconds) => timeLeft(seconds, "short"))).toEqual(["9:59", "0:05"]);
});

test.each([
  [60, 15],
  [180, 30],
  [86_400, 8640],
])("a clock of %i s warns from %i s", (whole, from) => {
  expect([isRunningOut(from + 1, whole), isRunningOut(from, whole)]).toEqual([false, true]);
});
