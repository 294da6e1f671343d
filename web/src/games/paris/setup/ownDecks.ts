// The decks that this browser uploaded. The server lists them to nobody.
import { answerOf, api, type Refused } from "../../../connection/api";
import type { DeckSummary, Shapes } from "../../../connection/types";
import { load, save } from "../../../shared/storage";

/** One from the first release has no secret, and only the operator can remove it. */
export type OwnDeck = DeckSummary & { secret?: string };

export function ownDecks(): OwnDeck[] {
  return load<OwnDeck[]>("decks", []);
}

export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `replaced` is the id of the deck of which this is an edit. */
export async function uploadDeck(deck: Shapes["NewDeck"], replaced: string): Promise<DeckSummary> {
  // It is chosen here, so that a deck whose answer was lost can be sent again and still be removed.
  const secret = load("deck-secret", newSecret());
  save("deck-secret", secret);
  const { id, name, size, captioned } = await answerOf(
    api.POST("/api/games/{game}/decks", { params: { path: { game: "paris" } }, body: { ...deck, secret } }),
  );
  save("decks", [...ownDecks().filter((old) => old.id !== id), { id, name, size, captioned, secret }]);
  // If this fails the old one stays in the list, to be removed by hand.
  if (replaced !== id) await removeDeck(replaced).catch(() => undefined);
  return { id, name, size, captioned };
}

export async function removeDeck(deck: string): Promise<void> {
  const secret = ownDecks().find(({ id }) => id === deck)?.secret;
  if (secret) {
    const call = api.DELETE("/api/games/{game}/decks/{deck}", {
      params: { path: { game: "paris", deck } },
      headers: { Authorization: `Bearer ${secret}` },
    });
    await answerOf(call).catch((error: Refused) => {
      // Either means that this upload is gone already.
      if (error.code !== "not_found" && error.code !== "forbidden") throw error;
    });
  }
  save(
    "decks",
    ownDecks().filter(({ id }) => id !== deck),
  );
}
