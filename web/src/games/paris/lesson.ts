import { t } from "../../shared/locales";
import type { Lesson } from "../../screens/game";
import type { Aside } from "./types";

const [YOU, ODILE, GASPARD] = [0, 1, 2];

type Script = Lesson["script"];

const say = (key: string) => t(`paris.lesson.${key}`);
const draw = (...cards: number[]): Script => cards.map((card) => ["chance", `draw ${card}`]);

export function lesson(): Lesson {
  // A short street, so that three rounds reach an Item, a Ring and the Final Scene.
  const edition = {
    board: { rings_with_three: [2, 3, 4, 5], rings: [2, 3, 4, 5], item: 1 },
    beast: { start: -2, start_when_hard: -2, redraws: [], hunts: [2] },
  };
  const names = [t("visitor"), "Odile", "Gaspard"];
  const record = { format: 1, game: "paris", players: 3, options: { first: ODILE }, names, edition };
  const script = [...firstRound(), ...secondRound(), ...finalScene()];
  return { record, seat: YOU, bots: [ODILE, GASPARD], asides: asides(), script };
}

function asides(): Aside[] {
  const whys = (round: number, by: number, pairing: number[]) =>
    pairing.map((slot, seat): Aside => ({
      kind: "why",
      round,
      by,
      seat,
      slot,
      text: say(`why.${round}.${seat}`),
    }));
  return [
    ...whys(1, ODILE, [1, 2, 5]),
    { kind: "advice", round: 2, by: ODILE, seat: ODILE, slot: 3, chance: 0.8, text: say("odile.advice") },
    ...whys(2, GASPARD, [1, 3, 4]),
  ];
}

function firstRound(): Script {
  return [
    ...draw(7, 39, 72),
    say("welcome"),
    say("listen"),
    [ODILE, `tell ${say("odile.1")}`],
    [GASPARD, `tell ${say("gaspard.1")}`],
    say("tell"),
    [YOU, "tell"],
    ...draw(58, 8, 36, 27, 67),
    say("pairing"),
    [ODILE, "pair 1 2 5"],
    say("mark_own"),
    [YOU, "mark 0 1"],
    say("mark_other"),
    [YOU, "mark 1 2"],
    say("mark_last"),
    [YOU, "mark 2 4"],
    [GASPARD, "agree"],
    say("agree"),
    [YOU, "agree"],
    ["chance", "item vortex"],
    say("reveal"),
    say("vortex"),
    [YOU, "become duck"],
  ];
}

function secondRound(): Script {
  return [
    say("beast"),
    [GASPARD, `tell ${say("gaspard.2")}`],
    say("tell_again"),
    [YOU, "tell"],
    [ODILE, `tell ${say("odile.2")}`],
    ...draw(3, 78, 6, 84, 69),
    [GASPARD, "pair 1 3 4"],
    say("duck"),
    [YOU, "duck 0"],
    say("mark_known"),
    [YOU, "mark 0 1"],
    say("mark_circus"),
    [YOU, "mark 1 5"],
    say("mark_spirits"),
    [YOU, "mark 2 2"],
    say("advice"),
    [YOU, "advice"],
    say("take"),
    [YOU, "mark 1 3"],
    [ODILE, "agree"],
    say("agree_again"),
    [YOU, "agree"],
    say("ring"),
  ];
}

function finalScene(): Script {
  return [
    say("final"),
    [YOU, "tell"],
    [ODILE, `tell ${say("odile.3")}`],
    ...draw(54, 70, 17, 49, 31),
    say("pair"),
    [YOU, "clue 3"],
    [YOU, "pair 2 1 3"],
    say("silence"),
    [ODILE, "mark 1 1"],
    [GASPARD, "mark 2 3"],
    [ODILE, "mark 0 2"],
    [GASPARD, "agree"],
    [ODILE, "agree"],
    say("end"),
  ];
}
