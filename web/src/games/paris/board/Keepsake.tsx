import { useEffect, useState } from "preact/hooks";
import { fetchDeck } from "../deck";
import { Fan } from "../setup/Poster";
import { PICTURES } from "./Card";

const MOST = 5;

/** A shelf has many books of one deck. */
const decks = new Map<string, ReturnType<typeof fetchDeck>>();

/** Each player's last card. Those of a deck that has been removed lie face down. */
export function Keepsake({ deck, cards }: { deck: string | null; cards: number[] }) {
  const own = deck === "standard" ? null : deck;
  const [pictures, setPictures] = useState<string[]>();
  useEffect(() => {
    if (!own) return;
    if (!decks.has(own)) decks.set(own, fetchDeck(own));
    decks.get(own)!.then(
      ({ data }) => setPictures(data?.cards.map(({ picture }) => picture)),
      () => decks.delete(own),
    );
  }, [own]);
  const pictureOf = (card: number) =>
    own ? (pictures?.[card - 1] ?? `${PICTURES}/back.svg`) : `${PICTURES}/${card}.svg`;
  return <Fan pictures={cards.slice(0, MOST).map(pictureOf)} />;
}
