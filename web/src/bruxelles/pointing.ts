// Maps what a player points at to one of the legal moves. What is legal is the server's word alone.
import { useState } from "preact/hooks";
import type { Seat } from "../connection/types";
import { t } from "../locales";
import type { Place } from "../table/game";
import { nameOf } from "../table/seats";
import type { Act } from "./Piece";
import type { Line, Site, View } from "./types";

/** The half of a move that has been pointed at so far. Cards are known by their index in hand or among one's Materials. */
export interface Picked {
  space?: string;
  site?: Site;
  side?: { index: number; value: number };
  cards?: number[];
  passing?: boolean;
}

export interface Pointing {
  picked: Picked;
  space: (space: string) => Act;
  site: (site: Site) => Act;
  side: (index: number, value: number) => Act;
  visitor: (index: number) => Act;
  material: (index: number) => Act;
  pass: () => void;
  cancel: () => void;
  /** A move that is made with one click, on a card of this seat's. */
  answer: (seat: number, move: string) => Act;
}

export function sidesOf(card: string): number[] {
  return [...new Set(card.split("/").map(Number))];
}

/** The cards at these indexes, in the order that a move spells them. */
export function cardsAt(cards: string[], indexes: number[] = []): string[] {
  return cards.filter((_, index) => indexes.includes(index));
}

function toggled(indexes: number[], index: number): number[] {
  return indexes.includes(index) ? indexes.filter((other) => other !== index) : [...indexes, index];
}

export function usePointing(place: Place<View, Line>, seats: Seat[], counting: boolean): Pointing {
  const { view, seat } = place;
  const legal = counting ? [] : place.legal;
  const me = seat === null ? undefined : view.players[seat];
  const hand = me?.hand ?? [];

  // A half-made move is forgotten as soon as the game moves on.
  const moment = `${seat} ${place.log.length}`;
  const [held, setHeld] = useState({ moment, picked: {} });
  const picked: Picked = held.moment === moment ? held.picked : {};
  const pick = (next: Picked) => setHeld({ moment, picked: next });
  const play = (move: string) => void place.play(move);
  const some = (start: string) => legal.some((move) => move.startsWith(start));

  function notNow(): Act {
    if (!me || !view.prompt) return undefined;
    if (counting) return { why: t("bruxelles.why.counting") };
    if (place.pending) return { why: t("bruxelles.why.pending") };
    if (view.prompt.seat === seat) return { why: t("bruxelles.why.question") };
    if (me.passed) return { why: t("bruxelles.why.passed") };
    return { why: t("bruxelles.why.waiting", { name: nameOf(seats, view.prompt.seat) }) };
  }

  const myTurn = legal.includes("pass");

  function space(name: string): Act {
    if (!myTurn) return notNow();
    if (!some(`place ${name} `)) {
      return {
        why: t(hand.length ? "bruxelles.why.poor" : "bruxelles.why.empty_hand", { bef: me?.bef ?? 0 }),
      };
    }
    const { side } = picked;
    const chosen = picked.space === name;
    // A card that would be wasted waits for a second look.
    const heeded = chosen || view.prompt?.key !== "turn" || !(name in view.prompt.cautions);
    if (side && heeded) return { chosen, run: () => play(`place ${name} ${hand[side.index]} ${side.value}`) };
    return { chosen, run: () => pick(chosen ? {} : { space: name, side }) };
  }

  function side(index: number, value: number): Act {
    if (!myTurn) return notNow();
    const face = `${hand[index]} ${value}`;
    if (!legal.some((move) => move.startsWith("place ") && move.endsWith(` ${face}`))) {
      const full = Object.values(view.grid).every((card) => typeof card !== "string");
      return {
        why: t(full ? "bruxelles.why.grid_full" : "bruxelles.why.side", { value, bef: me?.bef ?? 0 }),
      };
    }
    const chosen = picked.side?.index === index && picked.side.value === value;
    if (picked.space) return { chosen, run: () => play(`place ${picked.space} ${face}`) };
    return { chosen, run: () => pick(chosen ? {} : { side: { index, value } }) };
  }

  function visit(name: Site, cards: number[]): void {
    const move = ["visit", name, ...cardsAt(hand, cards)].join(" ");
    if (legal.includes(move)) play(move);
    else pick({ site: name, cards });
  }

  function site(name: Site): Act {
    if (!myTurn) return notNow();
    if (!some(`visit ${name} `)) {
      return { why: t("bruxelles.why.visit", { count: view.brussels[name].takes, held: hand.length }) };
    }
    const chosen = picked.site === name;
    const risky = view.prompt?.key === "turn" && name in view.prompt.cautions;
    return {
      chosen,
      run: () => (chosen ? pick({}) : visit(name, picked.side && !risky ? [picked.side.index] : [])),
    };
  }

  function visitor(index: number): Act {
    const { site: name, cards = [] } = picked;
    if (!myTurn || !name) return notNow();
    return { chosen: cards.includes(index), run: () => visit(name, toggled(cards, index)) };
  }

  function material(index: number): Act {
    if (!some("build ")) return undefined;
    const { cards = [] } = picked;
    return { chosen: cards.includes(index), run: () => pick({ cards: toggled(cards, index) }) };
  }

  return {
    picked,
    space,
    site,
    side,
    visitor,
    material,
    // Passing ends one's round, so it is asked twice of whoever could still do something else.
    pass: () => (picked.passing || legal.length === 1 ? play("pass") : pick({ passing: true })),
    cancel: () => pick({}),
    answer: (owner, move) => (owner === seat && legal.includes(move) ? { run: () => play(move) } : undefined),
  };
}
