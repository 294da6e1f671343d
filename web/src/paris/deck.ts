import { useEffect, useState } from "preact/hooks";
import { get, type Refused } from "../connection/api";
import type { DeckInfo, TableInfo } from "../connection/types";
import { language } from "../locales";

/** A record may name a deck that this server does not have. That one comes back without cards. */
export function useDeck(named: TableInfo["deck"]): DeckInfo | null {
  const [id, name] = [String(named?.id ?? "standard"), String(named?.name ?? "")];
  const [deck, setDeck] = useState<DeckInfo | null>(null);
  useEffect(() => {
    const ask = () => {
      get<DeckInfo>(`/games/paris/decks/${encodeURIComponent(id)}?language=${language}`).then(
        setDeck,
        (error: Refused) =>
          error.passing ? setTimeout(ask, 2000) : setDeck({ id, name, size: 0, captioned: false, cards: [] }),
      );
    };
    ask();
  }, [id, name]);
  return deck;
}
