import type { State } from "./types";

/** All that the screens know of a line of a game's log. */
export interface Entry {
  key: string;
}

/** The table as one seat of this device sees it. A spectator has one of these too, with no seat. */
export interface Place<View, Line extends Entry = Entry> {
  seat: number | null;
  view: View;
  /** Empty while a move of this seat is on its way, so that nothing is played twice. */
  legal: string[];
  /** The move that is on its way. */
  pending: string | null;
  /** The whole log, oldest first. It only grows: after an undo or a step back, the table is mounted anew. */
  log: Line[];
  chat: State["chat"];
  talk: State["talk"];
  news: State["news"];
  /** What bots have said beside the chat, as far as this seat may hear it now. */
  asides: State["asides"];
  /** Asks a bot about one seat, or in general. It is null while this seat may not ask. */
  askAdvice: ((about?: number) => Promise<boolean>) | null;
  /** Resolves to whether the move was played. A notice shows the reason if it was not. */
  play: (move: string) => Promise<boolean>;
  /** Several moves, one after another, where nobody else can move in between. */
  playInTurn: (moves: string[]) => Promise<boolean>;
  say: (text: string) => Promise<boolean>;
  /** The move that will be played when this seat's turn comes. Only a live table has it. */
  ahead?: { move: string | null; prepare: (move: string | null) => Promise<boolean> };
  /** What the keys of this seat's drafts start with. */
  draftKey: string;
  token: string | null;
}
