import { useEffect, useState } from "preact/hooks";
import { get, keepAsking } from "../../connection/api";
import type { DeckInfo, TableInfo } from "../../connection/types";
import { language } from "../../shared/locales";

/** A record may name a deck that this server does not have. That one comes back without cards. */
export function useDeck(named: TableInfo["deck"]): DeckInfo | null {
  const [id, name] = [String(named?.id ?? "standard"), String(named?.name ?? "")];
  const [deck, setDeck] = useState<DeckInfo | null>(null);
  useEffect(
    () =>
      keepAsking(
        () => get<DeckInfo>(`/games/paris/decks/${encodeURIComponent(id)}?language=${language}`),
        setDeck,
        () => setDeck({ id, name, size: 0, captioned: false, cards: [] }),
      ),
    [id, name],
  );
  return deck;
}
