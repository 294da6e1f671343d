// The seat tokens that this browser holds, by table.
import { discardDrafts } from "../shared/drafts";
import { load, removeAll, save } from "../shared/storage";

export interface HeldTable {
  tokens: string[];
  visited: number;
  over?: boolean;
  /** The server does not have it. The tokens stay, in case it was only started on another database. */
  gone?: boolean;
}

export function heldTables(): Record<string, HeldTable> {
  return load("tables", {});
}

export function tokensAt(table: string): string[] {
  return heldTables()[table]?.tokens ?? [];
}

export function hold(table: string, tokens: string[], over = false): boolean {
  const held = { tokens: [...new Set([...tokensAt(table), ...tokens])], visited: Date.now(), over };
  return save("tables", { ...heldTables(), [table]: held });
}

export function markGone(table: string): void {
  const held = heldTables()[table];
  if (held) save("tables", { ...heldTables(), [table]: { ...held, gone: true } });
}

export function dropToken(table: string, token: string): void {
  const tokens = tokensAt(table).filter((held) => held !== token);
  if (!tokens.length) discardDrafts(`${table}.`);
  save("tables", {
    ...heldTables(),
    [table]: tokens.length ? { tokens, visited: Date.now() } : undefined,
  });
}

/** A table's rematch opens with the same tokens. Kept at once, so that home leads there without the table. */
export function holdRematch(rematch: string, tokens: string[]): void {
  if (tokens.length && !heldTables()[rematch]) hold(rematch, tokens);
}

/** Leaves nothing of a seat on this device, at any table that its token opens. */
export function forgetToken(token: string): void {
  for (const [table, { tokens }] of Object.entries(heldTables())) {
    if (!tokens.includes(token)) continue;
    dropToken(table, token);
    removeAll(`unanswered.${table}.${token}`);
  }
}
