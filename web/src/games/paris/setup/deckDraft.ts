// A deck in the making. Its pictures go up one by one, whether or not the deck maker is open.
import { answerOf, api, reasonOf, Refused } from "../../../connection/api";
import type { Shapes } from "../../../connection/types";
import { discardDrafts, loadDraft, saveDraft, useDraft } from "../../../shared/drafts";
import { loadFile, removeFile, saveFile } from "../../../shared/files";
import { t } from "../../../shared/locales";
import { load, save } from "../../../shared/storage";
import { fetchDeck } from "../deck";
import { newSecret } from "./ownDecks";

type Card = Required<Shapes["NewCard"]>;

export interface DeckDraft {
  name: string;
  cards: Card[];
  /** Cards that were taken out, each with its place. The latest is last. */
  removed: { card: Card; at: number }[];
  /** Files that were picked and are not cards yet. */
  waiting: { key: string; name: string }[];
  /** Why those are not going up. */
  stalled: string;
  problems: string[];
  /** Whether it has had the cards of the deck that it edits. */
  filled: boolean;
}

/** In place of the id of a deck to edit. */
export const NEW_DECK = "new";
const EMPTY: DeckDraft = {
  name: "",
  cards: [],
  removed: [],
  waiting: [],
  stalled: "",
  problems: [],
  filled: false,
};

const keyOf = (deck: string) => `deck.${deck}`;
export const draftOf = (deck: string) => loadDraft(keyOf(deck), EMPTY);
const uploading = new Set<string>();

export function useDeckDraft(deck: string): DeckDraft {
  return useDraft(keyOf(deck), EMPTY)[0];
}

export function changeDraft(deck: string, how: (draft: DeckDraft) => Partial<DeckDraft>): void {
  saveDraft(keyOf(deck), EMPTY, (old) => ({ ...old, ...how(old) }));
}

export function discardDraft(deck: string): void {
  stopUploads(deck);
  discardDrafts(keyOf(deck));
}

/** Goes on from wherever the draft was left. */
export async function resumeDraft(deck: string): Promise<void> {
  // The first release kept drafts under a key of their own.
  const earlier = load<Pick<DeckDraft, "name" | "cards"> | null>(`deck-draft.${deck}`, null);
  if (earlier) changeDraft(deck, () => ({ ...earlier, filled: true }));
  save(`deck-draft.${deck}`, null);
  void uploadWaiting(deck);
  if (deck === NEW_DECK || draftOf(deck).filled) return;
  try {
    const { name, cards } = await answerOf(fetchDeck(deck));
    const stored = cards.map(({ picture, caption }) => ({ picture: picture.split("/").pop()!, caption }));
    changeDraft(deck, (old) =>
      old.filled
        ? {}
        : { name: old.name || name, cards: old.cards.reduce(withCard, stored), filled: true, problems: [] },
    );
  } catch (error) {
    changeDraft(deck, () => ({ problems: [reasonOf(error)] }));
  }
}

export function addPictures(deck: string, files: File[]): void {
  const picked = files
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map((file) => {
      const key = newSecret();
      saveFile(key, file);
      return { key, name: file.name };
    });
  changeDraft(deck, ({ waiting }) => ({ waiting: [...waiting, ...picked], problems: [] }));
  void uploadWaiting(deck);
}

export function stopUploads(deck: string): void {
  draftOf(deck).waiting.forEach(({ key }) => removeFile(key));
  changeDraft(deck, () => ({ waiting: [], stalled: "" }));
}

export function removeCard(deck: string, at: number): void {
  changeDraft(deck, ({ cards, removed }) => ({
    cards: cards.filter((_, index) => index !== at),
    removed: [...removed, { card: cards[at]!, at }],
  }));
}

export function putCardBack(deck: string): void {
  changeDraft(deck, ({ cards, removed }) => {
    const { card, at } = removed[removed.length - 1]!;
    const others = cards.filter(({ picture }) => picture !== card.picture);
    return { cards: [...others.slice(0, at), card, ...others.slice(at)], removed: removed.slice(0, -1) };
  });
}

async function uploadWaiting(deck: string): Promise<void> {
  if (uploading.has(deck)) return;
  uploading.add(deck);
  changeDraft(deck, () => ({ stalled: "" }));
  while (draftOf(deck).waiting.length && !draftOf(deck).stalled) {
    const { key, name } = draftOf(deck).waiting[0]!;
    const settle = (how: (draft: DeckDraft) => Partial<DeckDraft>) => {
      const isWanted = draftOf(deck).waiting[0]?.key === key;
      if (isWanted) changeDraft(deck, (old) => ({ waiting: old.waiting.slice(1), ...how(old) }));
      if (draftOf(deck).waiting[0]?.key !== key) removeFile(key);
    };
    try {
      const picture = await upload(key);
      settle(({ cards }) => ({ cards: withCard(cards, { picture, caption: "" }) }));
    } catch (error) {
      const reason = reasonOf(error);
      if (error instanceof Refused && error.temporary)
        settle(({ waiting }) => ({ waiting, stalled: reason }));
      else settle(({ problems }) => ({ problems: [...problems, t("paris.deck.refused", { name, reason })] }));
    }
  }
  uploading.delete(deck);
}

async function upload(key: string): Promise<string> {
  const file = await loadFile(key);
  // A browser tells of a file that has been moved or deleted as if the network were down.
  const bytes = await file?.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Error(t("paris.deck.unreadable"));
  const call = api.POST("/api/games/{game}/pictures", {
    params: { path: { game: "paris" } },
    headers: { "Content-Type": "application/octet-stream" },
    // The file's own bytes, which the generated types cannot express.
    body: bytes as never,
    bodySerializer: () => bytes,
  });
  return (await answerOf(call)).picture;
}

function withCard(cards: Card[], card: Card): Card[] {
  return cards.some(({ picture }) => picture === card.picture) ? cards : [...cards, card];
}
