// The seat tokens that this browser holds, by table.
import { load, save } from "../shared/storage";

export interface HeldTable {
  tokens: string[];
  visited: number;
  over?: boolean;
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

export function dropToken(table: string, token: string): void {
  const tokens = tokensAt(table).filter((held) => held !== token);
  save("tables", {
    ...heldTables(),
    [table]: tokens.length ? { tokens, visited: Date.now() } : undefined,
  });
}
