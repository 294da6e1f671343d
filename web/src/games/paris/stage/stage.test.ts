import { expect, test } from "vitest";
import type { Line, View } from "../types";
import { mannerOf, tellingsOf } from "./telling";

test("no two bots at a table sound alike", () => {
  const named = ["Odile", "Gaspard", "Léonie", "Anatole", "Berthe", "Firmin", "Zélie"].map((name) =>
    mannerOf(name, 0),
  );
  const others = [0, 1, 2, 3, 4, 5].map((seat) => mannerOf("Ada", seat));
  expect(new Set([...named, ...others].map(({ pitch }) => pitch)).size).toBe(13);
});

test("only this round's stories are told, and never a captured seat's, even from a view that holds it", () => {
  const player = (told: string[], captured = false) => ({ told, captured });
  const players = [player(["old", "new"]), player(["secret"], true), player(["old", ""]), player(["old"])];
  const tell = (seat: number): Line => ({ key: "tell", seat });
  const log: Line[] = [tell(3), { key: "final_scene", round: 2, seat: 0 }, tell(2), tell(1), tell(0)];
  expect(tellingsOf({ view: { players } as View, log })).toEqual([{ seat: 0, text: "new" }]);
});
