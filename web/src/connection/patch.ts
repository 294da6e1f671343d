// The live socket's patches. docs/api.md has their format.

/** The value after the patch. What did not change keeps its identity. It throws if the patch does not fit. */
export function patched(old: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== "object") return patch;
  if (old === null || typeof old !== "object")
    throw new TypeError("The patch changes a part that is absent.");
  const changes = patch as Record<string, unknown>;
  return Array.isArray(old) ? patchedArray(old, changes) : patchedObject(old, changes);
}

function patchedArray(old: unknown[], { shift = 0, ...changes }: Record<string, unknown>): unknown[] {
  const items = old.slice(Number(shift));
  // Keys that are indexes come in ascending order.
  for (const [key, change] of Object.entries(changes)) {
    const index = Number(key);
    if (!(index <= items.length)) throw new RangeError("The patch leaves a gap in a list.");
    items[index] = patched(items[index], change);
  }
  return items;
}

function patchedObject(old: object, changes: Record<string, unknown>): object {
  const fields: Record<string, unknown> = { ...old };
  for (const [key, change] of Object.entries(changes)) {
    if (Array.isArray(change) && !change.length) delete fields[key];
    else fields[key] = patched(fields[key], change);
  }
  return fields;
}
