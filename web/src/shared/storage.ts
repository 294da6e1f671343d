// What this browser remembers. Where storage is refused, it lasts as long as the page.
const fallback = new Map<string, unknown>();

export function recall<Value>(key: string, otherwise: Value): Value {
  if (fallback.has(key)) return fallback.get(key) as Value;
  try {
    return (JSON.parse(localStorage.getItem(`worldsfair.${key}`) ?? "null") as Value | null) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** False if it will not outlast the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`worldsfair.${key}`);
    else localStorage.setItem(`worldsfair.${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

export interface HeldTable {
  tokens: string[];
  visited: number;
  over?: boolean;
}

export function heldTables(): Record<string, HeldTable> {
  return recall("tables", {});
}

export function tokensAt(table: string): string[] {
  return heldTables()[table]?.tokens ?? [];
}

export function hold(table: string, tokens: string[], over = false): boolean {
  const held = { tokens: [...new Set([...tokensAt(table), ...tokens])], visited: Date.now(), over };
  return remember("tables", { ...heldTables(), [table]: held });
}

export function dropToken(table: string, token: string): void {
  const tokens = tokensAt(table).filter((held) => held !== token);
  remember("tables", {
    ...heldTables(),
    [table]: tokens.length ? { tokens, visited: Date.now() } : undefined,
  });
}
