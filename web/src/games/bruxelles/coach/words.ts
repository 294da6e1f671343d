// Moves, and the coach's reasons for them, in plain words.
import { listOf, t } from "../../../shared/locales";
import { cardName } from "../text/cards";
import type { Reason, View } from "../types";

const PILE_OF_ACTION: Record<string, string> = {
  creation: "artworks",
  supply: "materials",
  construction: "houses",
  influence: "nobles",
};

const pileName = (action: string) => t(`bruxelles.pile.${PILE_OF_ACTION[action]}`);
/** An Architect card is known by its two values. */
const anyCardName = (card: string) => (card.includes("/") ? card : cardName(card));

export function percent(chance: number): string {
  return t("bruxelles.percent", { percent: Math.round(chance * 100) });
}

export function signed(vp: number): string {
  return String(vp).replace("-", "−");
}

/** The card that a move is about, where its spelling does not say. The coach's answers come with it. */
export function cardTaken(move: string, { grid, taken }: View): string | null {
  const [verb, space = ""] = move.split(" ");
  const card = verb === "place" ? grid[space] : taken;
  return typeof card === "string" ? card : null;
}

export function moveInWords(move: string, taken: string | null): string {
  const card = taken ? cardName(taken) : "";
  const [verb = "", ...words] = move.split(" ");
  const [first = "", architect = "", value = ""] = words;
  switch (verb) {
    case "place":
      return t("bruxelles.move.place", { card, space: first.toUpperCase(), architect, value });
    case "visit":
      return t("bruxelles.move.visit", {
        site: t(`bruxelles.site.${first}.the`),
        cards: listOf(words.slice(1)),
      });
    case "build":
      return t("bruxelles.move.build", { card, cards: listOf(words.map(anyCardName)) });
    case "choose":
      return first === "sale"
        ? t("bruxelles.move.choose_sale")
        : t("bruxelles.move.choose", { pile: pileName(first) });
    default:
      return t(`bruxelles.move.${verb}`, { card: first ? anyCardName(first) : card });
  }
}

function reasonInWords(reason: Reason): string {
  return t(`bruxelles.reason.${reason.key}`, {
    ...reason,
    ...("column" in reason && { column: reason.column.toUpperCase() }),
    ...("bonus" in reason && { bonus: t(`bruxelles.track.${reason.bonus}`) }),
    ...("track" in reason && { track: t(`bruxelles.track.${reason.track}`) }),
    ...("card" in reason && { card: anyCardName(reason.card) }),
    ...("action" in reason && { pile: pileName(reason.action) }),
    ...("place" in reason && { site: t(`bruxelles.site.${reason.place}.the`) }),
  });
}

export function reasonsInWords(reasons: Reason[]): string {
  return reasons.map(reasonInWords).join(" ");
}
