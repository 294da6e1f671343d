import { expect, test } from "vitest";
import { rungsOf, suggested } from "./ladder";

type Results = Record<string, [games: number, wins: number]>;

function suggestion(results: Results, out_of_reach: string[] = [], game = "bruxelles") {
  const tallies = Object.entries(results).map(([level, [games, wins]]) => ({ game, level, games, wins }));
  return suggested(rungsOf({ name: "bruxelles", ladder: ["1", "2", "3", "4"], out_of_reach }, tallies))
    ?.level;
}

test.each<[string, Results, string]>([
  ["a newcomer starts at the bottom", {}, "1"],
  ["so does one who has only lost", { 3: [5, 0] }, "1"],
  ["a win leads one up, from wherever it was", { 1: [4, 0], 2: [1, 1] }, "3"],
  ["two losses change nothing", { 2: [1, 1], 3: [2, 0] }, "3"],
  ["three lead back", { 2: [1, 1], 3: [3, 0] }, "2"],
  ["another win there leads up again", { 2: [2, 2], 3: [3, 0] }, "3"],
  ["the top stays the top", { 4: [1, 1] }, "4"],
])("%s", (_, results, level) => expect(suggestion(results)).toBe(level));

test("a level that is out of reach is never suggested", () => {
  expect([suggestion({ 3: [1, 1] }, ["4"]), suggestion({ 4: [1, 1] }, ["3", "4"])]).toEqual(["3", "2"]);
});

test("another game's results do not count", () => expect(suggestion({ 2: [1, 1] }, [], "paris")).toBe("1"));
