// What an Action card is called, and its full text.
import { t } from "../../../shared/locales";
import type { Pile } from "../types";

export function typeOf(card: string): Pile | "money" | "expo" {
  if (card === "money" || card === "expo") return card;
  if (card.startsWith("art-")) return "artworks";
  if (card.startsWith("house-")) return "houses";
  return card.includes("+") ? "materials" : "nobles";
}

/** The short name is the one lettered on the card. */
export function cardName(card: string, length: "name" | "short" = "name"): string {
  if (typeOf(card) !== "materials") return t(`bruxelles.card.${card}.${length}`);
  const [first = "", second = ""] = card.split("+").map((material) => t(`bruxelles.material.${material}`));
  return t(`bruxelles.card.materials.${length}`, { first, second });
}

export function cardText(card: string): string {
  const type = typeOf(card);
  if (type !== "nobles") return t(`bruxelles.text.${type}`);
  return `${t(`bruxelles.power.${card}`)} ${t(card === "brugmann" ? "bruxelles.text.brugmann" : "bruxelles.text.nobles")}`;
}

/** Each different card with its number of copies. */
export function stacks(cards: string[]): [string, number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}

export function remove(cards: string[], card: string): void {
  if (cards.includes(card)) cards.splice(cards.indexOf(card), 1);
}
