import { expect, test } from "vitest";
import { monthOf, today, weeksOf } from "./days";

test("today is the date on the player's own clock, up to its last minute", () => {
  expect([0, 23].map((hour) => today(new Date(2026, 11, 31, hour, 59)))).toEqual([
    "2026-12-31",
    "2026-12-31",
  ]);
});

test("months run over the year's end", () => {
  expect([-1, 0, 1].map((by) => monthOf("2026-01-31", by))).toEqual([
    "2025-12-01",
    "2026-01-01",
    "2026-02-01",
  ]);
});

test.each([
  ["2027-02-01", "2027-02-01", "2027-02-28"],
  ["2026-11-01", "2026-10-26", "2026-12-06"],
])("the weeks of %s run from Monday %s to Sunday %s", (month, first, last) => {
  expect([weeksOf(month)[0], weeksOf(month).at(-1)]).toEqual([first, last]);
});
