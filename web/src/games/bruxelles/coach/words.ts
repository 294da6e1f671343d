// Moves, and the coach's reasons for them, in plain words.
import { listOf, t } from "../../../shared/locales";
import { cardName } from "../text/cards";
import type { Board, Reason } from "../types";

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

/** Given the grid, it names the card that is taken. */
export function moveInWords(move: string, grid: Board["grid"] = {}): string {
  const [verb = "", ...words] = move.split(" ");
  const [first = "", architect = "", value = ""] = words;
  switch (verb) {
    case "place": {
      const [card, values] = [grid[first], { space: first.toUpperCase(), architect, value }];
      return typeof card === "string"
        ? t("bruxelles.move.place", { ...values, card: cardName(card) })
        : t("bruxelles.move.place_on", values);
    }
    case "visit":
      return t("bruxelles.move.visit", {
        site: t(`bruxelles.site.${first}.the`),
        cards: listOf(words.slice(1)),
      });
    case "build":
      return t("bruxelles.move.build", { cards: listOf(words.map(anyCardName)) });
    case "choose":
      return first === "sale"
        ? t("bruxelles.move.choose_sale")
        : t("bruxelles.move.choose", { pile: pileName(first) });
    default:
      return t(`bruxelles.move.${verb}`, first ? { card: anyCardName(first) } : {});
  }
}

/** For a move whose position is not on the screen. `card` is the one that it takes, if any. */
export function pastMoveInWords(move: string, card: string | null): string {
  return moveInWords(move, card ? { [move.split(" ")[1] ?? ""]: card } : {});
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
