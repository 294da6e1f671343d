import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { t } from "../../../shared/locales";
import { Card } from "./Card";
import { DRAGGED, Token } from "./Token";
import type { Clue, Pointing } from "../types";

interface Props {
  seats: Seat[];
  cards: (number | null)[];
  pointing: Pointing;
  clues?: Clue[];
  /** The slot that a lesson asks for. */
  suggested?: number;
  /** What is known of a card, laid over its foot. */
  label?: (slot: number) => ComponentChildren;
}

/** The round's new cards, and the tokens on them. */
export function Slots({ seats, cards, pointing, clues = [], suggested, label }: Props) {
  const { marks, onSlot, onDrop } = pointing;
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => void list.current?.querySelector(".suggested")?.scrollIntoView({ block: "nearest" }),
    [suggested],
  );
  return (
    <ol ref={list} class="pa-slots" style={{ "--slots": cards.length }} aria-label={t("paris.new_cards")}>
      {cards.map((card, index) => {
        const slot = index + 1;
        const owner = marks.indexOf(slot);
        const target = onSlot && pointing.slots?.includes(slot);
        return (
          <li
            key={slot}
            class={`pa-slot ${slot === suggested ? "suggested" : ""}`}
            style={{ "--index": index }}
            onDragOver={(event) => onDrop && event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              const seat = event.dataTransfer?.getData(DRAGGED);
              if (seat && marks[+seat] !== slot) onDrop?.(+seat, slot);
            }}
          >
            <div class="pa-slot-card">
              <span class="pa-slot-number">{slot}</span>
              <Card
                card={card}
                clues={clues.filter((clue) => clue.slot === slot)}
                action={
                  target ? { label: t("paris.card.choose", { slot }), run: () => onSlot(slot) } : undefined
                }
              />
              {label?.(slot)}
            </div>
            <div class="pa-berth">
              {owner >= 0 && <Token key={owner} seats={seats} seat={owner} pointing={pointing} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function everySlot(cards: unknown[]): number[] {
  return cards.map((_, index) => index + 1);
}

/** The numbers that follow a verb in the legal moves: 1 and 4 for "show 1" and "show 4". */
export function targetsOf(legal: string[], verb: string): number[] {
  return legal.filter((move) => move.startsWith(`${verb} `)).map((move) => Number(move.split(" ")[1]));
}
