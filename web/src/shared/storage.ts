// What this browser stores. Where storage is refused, it lasts as long as the page.
const fallback = new Map<string, unknown>();

export function load<Value>(key: string, otherwise: Value): Value {
  if (fallback.has(key)) return fallback.get(key) as Value;
  try {
    return (JSON.parse(localStorage.getItem(`worldsfair.${key}`) ?? "null") as Value | null) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** False if it will not outlast the page. */
export function save(key: string, value: unknown): boolean {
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

export function removeAll(start: string): void {
  for (const key of fallback.keys()) if (key.startsWith(start)) fallback.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`worldsfair.${start}`)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is refused, so nothing lies there.
  }
}
