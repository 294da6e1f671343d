// A short but whole game, with a theme for each round: building, Nobles and Artworks, Brussels, the final scoring.
import { t } from "../../shared/locales";
import type { Lesson } from "../../screens/game";

type Script = Lesson["script"];

const say = (key: string) => t(`bruxelles.lesson.${key}`);
const learner = (move: string): Script[number] => [0, move];
const rival = (move: string): Script[number] => [1, move];
const chance = (verb: string, cards: string): Script =>
  cards.split(" ").map((card) => ["chance", `${verb} ${card}`]);

/** The cards drawn from each pile, those dealt to each row of the grid, and the Bonus cards. */
function layOut(drawn: string[], rows: string[], bonuses: string): Script {
  return [...chance("draw", drawn.join(" ")), ...chance("deal", rows.join(" ")), ...chance("bonus", bonuses)];
}

const building = (): Script => [
  ...layOut(
    [
      "art-red art-yellow art-blue",
      "brick+wood steel+steel wood+wood",
      "house-tassel house-solvay house-autrique",
      "albert buls hankar",
    ],
    [
      "wood+wood brick+wood art-yellow steel+steel",
      "buls house-tassel art-red money",
      "art-blue house-solvay",
    ],
    "pardon architecture prestige nobility",
  ),
  say("welcome"),
  say("material"),
  learner("place b1 1/3 1"),
  rival("place c1 1/3 1"),
  say("house"),
  learner("place b2 2/4 2"),
  say("build"),
  learner("build brick+wood"),
  rival("place d1 1/3 3"),
  say("artwork"),
  learner("place c2 1/3 1"),
  rival("place a1 1/3 1"),
  say("pass"),
  learner("pass"),
  rival("pass"),
];

const noblesAndArtworks = (): Script => [
  ...layOut(
    [
      "art-green art-blue art-yellow",
      "brick+brick steel+wood brick+steel",
      "house-solvay house-eetvelde house-autrique",
      "vandervelde albert horta",
    ],
    [
      "brick+brick vandervelde art-green house-solvay",
      "art-blue expo money albert",
      "steel+wood house-eetvelde",
    ],
    "pardon nobility prestige architecture",
  ),
  say("columns"),
  say("arms"),
  rival("place d1 1/3 1"),
  rival("build steel+steel"),
  say("noble"),
  learner("place b1 1/3 1"),
  say("free"),
  learner("free 2/5"),
  say("hire"),
  learner("hire"),
  rival("visit exchange 1/3"),
  say("expo"),
  learner("place b2 1/3 1"),
  say("exhibit"),
  learner("exhibit art-red"),
  rival("exhibit art-yellow"),
  rival("place c1 2/4 2"),
  say("money"),
  learner("place c2 1/3 1"),
  say("sell"),
  learner("sell art-red"),
  rival("pass"),
  say("pass_second"),
  learner("pass"),
  rival("jail 1/3"),
];

const brussels = (): Script => [
  ...layOut(
    [
      "art-blue art-red art-green",
      "brick+wood steel+steel brick+brick",
      "house-tassel house-autrique house-eetvelde",
      "horta buls hankar",
    ],
    ["house-tassel horta art-blue money", "steel+steel art-green hankar brick+brick", "money house-autrique"],
    "architecture nobility prestige pardon",
  ),
  say("second_count"),
  say("exchange"),
  learner("visit exchange 1/3"),
  rival("place b1 1/3 3"),
  rival("hire"),
  say("hall"),
  learner("visit hall 1/3"),
  say("use"),
  learner("use brugmann"),
  say("done"),
  learner("done"),
  rival("place c1 1/3 1"),
  say("park"),
  learner("visit park 1/3"),
  say("choose"),
  learner("choose supply"),
  ...chance("draw", "brick+steel wood+wood"),
  say("keep"),
  learner("keep brick+steel"),
  rival("pass"),
  say("pass_third"),
  learner("pass"),
  say("jail"),
  learner("jail 1/3"),
];

const finalScoring = (): Script => [
  ...layOut(
    [
      "art-green art-red art-yellow",
      "steel+wood brick+brick brick+wood",
      "house-eetvelde house-autrique house-tassel",
      "albert buls vandervelde",
    ],
    ["art-red house-eetvelde house-autrique buls", "money steel+wood art-green expo", "albert brick+wood"],
    "nobility architecture prestige pardon",
  ),
  rival("place c1 1/3 1"),
  rival("build wood+wood"),
  say("last_round"),
  learner("place b1 2/5 5"),
  say("build_second"),
  learner("build brick+steel"),
  rival("pass"),
  say("pass_last"),
  learner("pass"),
  say("final"),
  say("end"),
];

export function lesson(): Lesson {
  return {
    record: { format: 1, game: "bruxelles", players: 2, names: [say("learner"), say("rival")] },
    seat: 0,
    script: [...building(), ...noblesAndArtworks(), ...brussels(), ...finalScoring()],
  };
}
