// The token in a player's hand. The next one comes by itself, so that each story takes one tap on a card.
import { useState } from "preact/hooks";
import { useDraft } from "../../../shared/drafts";
import { spendPress } from "../../../shared/inputGuard";
import { everySlot } from "../board/Slots";
import { withToken } from "../board/Token";
import type { Marks, Place, Pointing } from "../types";

interface Options {
  marks: Marks;
  /** Whether a token that lies on no card is handed over unasked. */
  offers: boolean;
  /** Resolves to whether the token went there. */
  put: (seat: number, slot: number) => Promise<boolean>;
}

export function useHand({ draftKey, view }: Place, { marks, offers, put }: Options) {
  const [chosen, setChosen] = useDraft<number | null>(
    `${draftKey}.hand`,
    null,
    `${view.round} ${view.phase}`,
  );
  // It stays in hand if a friend places it first, or a tap that was meant for it would place another.
  const [offered, setOffered] = useState(marks.indexOf(null));
  const loose = marks.indexOf(null);
  const lifted = chosen ?? (!offers || loose < 0 ? null : offered < 0 ? loose : offered);
  const onDrop = (seat: number, slot: number) => {
    spendPress();
    setChosen(null);
    setOffered(withToken(marks, seat, slot).indexOf(null));
    if (marks[seat] !== slot) void put(seat, slot).then((done) => done || setOffered(seat));
  };
  return {
    marks,
    lifted,
    onSeat: (seat: number) => setChosen(seat === chosen ? null : seat),
    slots: lifted === null ? [] : everySlot(view.slots),
    onSlot: (slot: number) => lifted !== null && onDrop(lifted, slot),
    onDrop,
  } satisfies Pointing;
}
