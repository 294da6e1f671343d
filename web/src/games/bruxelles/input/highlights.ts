// Which things on the table are pointed out, for a hint or a suggested move.
import type { Hints } from "../coach/hints";
import type { Picked } from "./pointing";
import type { Player } from "../types";

/** A hint has a rank, and on the first thing to pick also its chance. A suggested move has neither. */
export interface Mark {
  rank?: number;
  chance?: number;
  faint?: boolean;
  /** In a review: it was part of the move that was made. */
  played?: "instead" | "too";
}

/** By target: `space b2`, `side 0 3`, `site hall`, `card 0`, `material 0`, `build`, or a one-click move. */
export type Marks = Record<string, Mark>;

/** Where each wanted card lies among those held. Two copies have two places. */
function indexesOf(wanted: string[], held: string[]): number[] {
  return wanted.map((card, at) => held.indexOf(card) + at - wanted.indexOf(card));
}

/** The things to pick to make a move. The first stands for the whole. */
function targetsOf(move: string, { hand, materials }: Player): string[] {
  const [verb, ...words] = move.split(" ");
  const [where, card = "", value] = words;
  if (verb === "place") return [`space ${where}`, `side ${hand.indexOf(card)} ${value}`];
  if (verb === "visit")
    return [`site ${where}`, ...indexesOf(words.slice(1), hand).map((at) => `card ${at}`)];
  if (verb === "build") return ["build", ...indexesOf(words, materials).map((at) => `material ${at}`)];
  return [move];
}

export function suggestionMarks(move: string, player: Player, picked?: Picked): Marks {
  let targets = targetsOf(move, player);
  // Someone who follows the arrows is led only to what can be pressed: a place before its cards, Build after them.
  if (picked && move.startsWith("visit ") && !picked.site) targets = targets.slice(0, 1);
  if (picked && move.startsWith("build ") && picked.cards?.length !== targets.length - 1) targets.shift();
  return Object.fromEntries(targets.map((target) => [target, {}]));
}

/** A review's better move, and the one that was made. They may have a space or a card in common. */
export function reviewMarks(better: string, played: string, player: Player): Marks {
  const marks = suggestionMarks(better, player);
  for (const target of targetsOf(played, player))
    marks[target] = { played: marks[target] ? "too" : "instead" };
  return marks;
}

export function hintMarks({ advice, selected }: Hints, player: Player, picked: Picked): Marks {
  const hints = advice.map(({ move, chance }, index) => {
    const [head = "", ...rest] = targetsOf(move, player);
    return { head, rest, chance, rank: index + 1 };
  });
  // Picking a hinted space or place shows which cards go with it.
  const begun = [hints[selected], ...hints].find(
    (hint) => hint?.head === `space ${picked.space}` || hint?.head === `site ${picked.site}`,
  );
  const followed = begun ?? hints[selected];
  if (!followed) return {};
  const marks: Marks = {};
  for (const { head, rank, chance } of [followed, ...hints]) {
    marks[head] ??= { rank, chance, faint: rank !== followed.rank };
  }
  for (const target of followed.rest) marks[target] = { rank: followed.rank };
  return marks;
}
