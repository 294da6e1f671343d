/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP, but this is not. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36).padStart(7, "0")).join("");
}
