import type { Player } from "../types";

export interface Chapter {
  card: number | null;
  /** The round of its first narration. Each round has one, up to a capture. */
  round: number;
  told: string[];
}

/** A story card by card. It includes a card lost to a Redraw, and one that has not been told yet. */
export function chaptersOf({ cards, told, told_about }: Player): Chapter[] {
  const chapters: Chapter[] = [];
  for (const [index, card] of (told_about ?? []).entries()) {
    if (chapters.at(-1)?.card !== card) chapters.push({ card, round: index + 1, told: [] });
    chapters.at(-1)?.told.push(told?.[index] ?? "");
  }
  const newest = cards?.at(-1);
  if (newest !== undefined && chapters.at(-1)?.card !== newest)
    chapters.push({ card: newest, round: (told?.length ?? 0) + 1, told: [] });
  return chapters;
}
