// Maps what a player points at to one of the legal moves. What is legal is the server's word alone.
import { useState } from "preact/hooks";
import type { Seat } from "../../../connection/types";
import { useDraft } from "../../../shared/drafts";
import { spendPress } from "../../../shared/inputGuard";
import { t } from "../../../shared/locales";
import type { Place } from "../../../screens/game";
import { nameOf } from "../../../screens/seats";
import type { Line, Site, View } from "../types";

/** What a click does, or why it does nothing. Without either, a click shows the piece's text. */
export type Act = { run: () => void; chosen?: boolean } | { why: string } | undefined;

/** The part of a move that has been pointed at so far. Cards are known by their index in hand or among one's Materials. */
export interface Picked {
  space?: string;
  site?: Site;
  side?: { index: number; value: number };
  cards?: number[];
  /** A whole move that may surprise, and waits for a second word. */
  unsure?: string;
  /** A move that has been played, until the table shows it. */
  sent?: string;
}

export interface Pointing {
  picked: Picked;
  /** Why the space or place that is picked may disappoint. */
  caution: string | undefined;
  onlyPass: boolean;
  space: (space: string) => Act;
  site: (site: Site) => Act;
  side: (index: number, value: number) => Act;
  visitor: (index: number) => Act;
  material: (index: number) => Act;
  pass: Act;
  confirm: () => void;
  cancel: () => void;
  /** A move that is made with one click, on a card of this seat's. */
  answer: (seat: number, move: string) => Act;
}

/** In a lesson, the one move that may be made is the one that is taught. */
export type Freedom = "free" | "counting" | "watching" | { taught: string | undefined };

export function sidesOf(card: string): number[] {
  return [...new Set(card.split("/").map(Number))];
}

/** The cards at these indexes, in the order that a move spells them. */
export function cardsAt(cards: string[], indexes: number[] = []): string[] {
  return cards.filter((_, index) => indexes.includes(index));
}

/** It changes as soon as the game moves on, since every move writes a line. */
export function momentOf(place: Place<View, Line>): string {
  return `${place.seat} ${place.log.length}`;
}

function toggled(indexes: number[], index: number): number[] {
  return indexes.includes(index) ? indexes.filter((other) => other !== index) : [...indexes, index];
}

function cautionAbout({ prompt }: View, where = ""): string | undefined {
  return prompt?.key === "turn" ? prompt.cautions[where] : undefined;
}

/** `undone` counts the table's undos, after which a log of the same length may stand for another position. */
export function usePointing(place: Place<View, Line>, seats: Seat[], freedom: Freedom, undone = 0): Pointing {
  const { view, seat } = place;
  const me = seat === null ? undefined : view.players[seat];
  const hand = me?.hand ?? [];

  const moment = `${momentOf(place)} ${undone}`;
  const [draft, setDraft] = useDraft<Picked>(`${place.draftKey}.picked`, {}, moment);
  // Held by the moment, since the server's word that a move was played and the table after it come apart.
  const [sending, setSending] = useState<{ moment: string; sent: string } | null>(null);
  const picked: Picked =
    sending?.moment === moment ? { sent: sending.sent } : freedom === "watching" ? {} : draft;

  function pick(next: Picked): void {
    // Or else a double tap would put back what it has just picked.
    spendPress();
    setDraft(next);
  }

  const guided = typeof freedom === "object";
  const allowed = (move: string) => !picked.sent && (guided ? move === freedom.taught : freedom === "free");
  const legal = place.legal.filter(allowed);
  const some = (start: string) => legal.some((move) => move.startsWith(start));
  const myTurn = view.prompt?.key === "turn" && legal.length > 0;
  const onlyPass = !guided && myTurn && legal.length === 1;

  function play(move: string): void {
    const mine = { moment, sent: move };
    setSending(mine);
    setDraft({});
    void place.play(move).then((played) => {
      if (!played) setSending((now) => (now === mine ? null : now));
    });
  }

  function playOrAsk(move: string, picks: Picked, surprising: unknown): void {
    if (surprising && !guided) pick({ ...picks, unsure: move });
    else play(move);
  }

  function refused(key: string, values = {}): Act {
    return { why: t(`bruxelles.why.${guided ? "lesson" : key}`, values) };
  }

  function notNow(): Act {
    if (!me || !view.prompt || freedom === "watching" || (guided && !freedom.taught)) return undefined;
    if (freedom === "counting") return refused("counting");
    if (picked.sent ?? place.pending) return refused("pending");
    if (view.prompt.seat === seat) return refused("question");
    return refused(me.passed ? "passed" : "waiting", { name: nameOf(seats, view.prompt.seat) });
  }

  function take(space: string, side: NonNullable<Picked["side"]>): void {
    playOrAsk(`place ${space} ${hand[side.index]} ${side.value}`, { space, side }, cautionAbout(view, space));
  }

  function space(name: string): Act {
    if (!myTurn) return notNow();
    if (!some(`place ${name} `)) return refused(hand.length ? "poor" : "empty_hand", { bef: me?.bef ?? 0 });
    const { side } = picked;
    const chosen = picked.space === name;
    return { chosen, run: () => (chosen ? pick({}) : side ? take(name, side) : pick({ space: name })) };
  }

  function side(index: number, value: number): Act {
    if (!myTurn) return notNow();
    if (!legal.some((move) => move.startsWith("place ") && move.endsWith(` ${hand[index]} ${value}`))) {
      const full = Object.values(view.grid).every((card) => typeof card !== "string");
      return refused(full ? "grid_full" : "side", { value, bef: me?.bef ?? 0 });
    }
    const { space } = picked;
    const side = { index, value };
    const chosen = picked.side?.index === index && picked.side.value === value;
    return { chosen, run: () => (chosen ? pick({ space }) : space ? take(space, side) : pick({ side })) };
  }

  function visit(site: Site, cards: number[]): void {
    const move = ["visit", site, ...cardsAt(hand, cards)].join(" ");
    if (legal.includes(move)) playOrAsk(move, { site, cards }, cautionAbout(view, site));
    else pick({ site, cards });
  }

  function site(name: Site): Act {
    if (!myTurn) return notNow();
    if (!some(`visit ${name} `))
      return refused("visit", { count: view.brussels[name].takes, held: hand.length });
    const chosen = picked.site === name;
    return { chosen, run: () => (chosen ? pick({}) : visit(name, picked.side ? [picked.side.index] : [])) };
  }

  function visitor(index: number): Act {
    const { site: name, cards = [] } = picked;
    if (!myTurn || !name) return notNow();
    if (guided && !freedom.taught?.includes(` ${hand[index]}`)) return refused("lesson");
    const chosen = cards.includes(index);
    // Once enough cards are picked, another takes the place of the first.
    const kept = picked.unsure && !chosen ? cards.slice(1) : cards;
    return { chosen, run: () => visit(name, toggled(kept, index)) };
  }

  function material(index: number): Act {
    if (!some("build ")) return undefined;
    const { cards = [] } = picked;
    return { chosen: cards.includes(index), run: () => pick({ cards: toggled(cards, index) }) };
  }

  return {
    picked,
    caution: guided ? undefined : cautionAbout(view, picked.space ?? picked.site),
    onlyPass,
    space,
    site,
    side,
    visitor,
    material,
    // Passing ends one's round, so whoever could still do something else is asked first.
    pass: legal.includes("pass") ? { run: () => playOrAsk("pass", {}, !onlyPass) } : notNow(),
    confirm: () => picked.unsure && legal.includes(picked.unsure) && play(picked.unsure),
    cancel: () => picked.sent ?? pick({}),
    answer: (owner, move) => (owner === seat && legal.includes(move) ? { run: () => play(move) } : undefined),
  };
}
