// What an Action card is called, and its full text.
import { t } from "../../../shared/locales";
import type { Bonus, Pile, View } from "../types";

export function typeOf(card: string): Pile | "money" | "expo" {
  if (card === "money" || card === "expo") return card;
  if (card.startsWith("art-")) return "artworks";
  if (card.startsWith("house-")) return "houses";
  return card.includes("+") ? "materials" : "nobles";
}

/** The short name is the one lettered on the card. Only Houses and Nobles have one, which is part of the long. */
export function cardName(card: string, length: "name" | "short" = "name"): string {
  const type = typeOf(card);
  if (type === "houses" || type === "nobles") return t(`bruxelles.card.${card}.${length}`);
  if (type !== "materials") return t(`bruxelles.card.${card}.name`);
  const [first = "", second = ""] = card.split("+").map((material) => t(`bruxelles.material.${material}`));
  return t("bruxelles.card.materials.name", { first, second });
}

export function cardText(card: string): string {
  const type = typeOf(card);
  if (type !== "nobles") return t(`bruxelles.text.${type}`);
  return `${t(`bruxelles.power.${card}`)} ${t(card === "brugmann" ? "bruxelles.text.brugmann" : "bruxelles.text.nobles")}`;
}

export function bonusText(bonus: Bonus, { bottom_halves }: View): string {
  const bottom = t(`bruxelles.half.${bottom_halves[bonus]}`);
  return t("bruxelles.text.bonus", { top: t(`bruxelles.top.${bonus}`), bottom });
}

/** Each different card with its number of copies. */
export function stacks(cards: string[]): [string, number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}

export function remove(cards: string[], card: string): void {
  if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
}
