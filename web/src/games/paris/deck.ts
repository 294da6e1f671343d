import { useEffect, useState } from "preact/hooks";
import { api, keepAsking } from "../../connection/api";
import type { DeckInfo, TableInfo } from "../../connection/types";
import { language } from "../../shared/locales";

export function fetchDeck(deck: string, language?: string) {
  return api.GET("/api/games/{game}/decks/{deck}", {
    params: { path: { game: "paris", deck }, query: { language } },
  });
}

/** A record may name a deck that this server does not have. That one comes back without cards. */
export function useDeck(named: TableInfo["deck"]): DeckInfo | null {
  const [id, name] = [String(named?.id ?? "standard"), String(named?.name ?? "")];
  const [deck, setDeck] = useState<DeckInfo | null>(null);
  useEffect(
    () =>
      keepAsking(
        () => fetchDeck(id, language),
        setDeck,
        (refusal) => refusal.temporary || setDeck({ id, name, size: 0, captioned: false, cards: [] }),
      ),
    [id, name],
  );
  return deck;
}
