// What bots say beside the chat: their advice, and a Main Investigator's reasons.
import type { Seat } from "../../connection/types";
import { nameOf } from "../../screens/seats";
import type { Aside } from "./types";

export function adviceOf(asides: Aside[], round: number): Aside | undefined {
  return asides.find((aside) => aside.kind === "advice" && aside.round === round);
}

export function whyOf(asides: Aside[], round: number, slot: number): Aside | undefined {
  return asides.find((aside) => aside.kind === "why" && aside.round === round && aside.slot === slot);
}

/** A bot does not know names, so it speaks of seats. */
export function asideInWords({ text }: Pick<Aside, "text">, seats: Seat[]): string {
  return text.replace(/\{seat:(\d)\}/g, (_, seat: string) => nameOf(seats, +seat));
}
