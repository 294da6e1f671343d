import { listOf, t } from "../../../shared/locales";
import { CardBack } from "../art/ActionCard";
import { cardName, stacks } from "../text/cards";
import { Piece } from "../pieces/Piece";
import { useScene } from "../context";
import { PILES, ROUNDS } from "../types";

export function Round() {
  const { round } = useScene().board;
  return (
    <div class="bx-round" role="img" aria-label={t("bruxelles.round.of", { round, rounds: ROUNDS })}>
      <small>{t("bruxelles.round")}</small>
      <b key={round}>
        {round}
        <small>/{ROUNDS}</small>
      </b>
    </div>
  );
}

/** The four draw piles. Each tells what lies in its discard pile, which is open to all. */
export function Piles() {
  const { stock } = useScene();
  return (
    <section class="bx-piles" aria-label={t("bruxelles.piles")}>
      {PILES.map((pile) => {
        const count = stock.piles[pile].length;
        const title = t("bruxelles.pile", { pile: t(`bruxelles.pile.${pile}`), left: count });
        const cards = stacks(stock.discards[pile]).map(
          ([card, copies]) => `${cardName(card)}${copies > 1 ? ` ×${copies}` : ""}`,
        );
        const text = cards.length
          ? t("bruxelles.discards", { cards: listOf(cards) })
          : t("bruxelles.discards.none");
        return (
          <Piece key={pile} class="bx-pile" spot={`pile-${pile}`} label={title} tip={{ title, text }}>
            <CardBack pile={pile} />
            <span class="bx-copies">{count}</span>
          </Piece>
        );
      })}
    </section>
  );
}
