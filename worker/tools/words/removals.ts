/** Removes exact words, never patterns: a pattern takes ordinary words with it. */
export function withoutWords(words: readonly string[], ...removals: string[]): string[] {
  const removed = new Set(removals.join(" ").split(/\s+/));
  return words.filter((word) => !removed.has(word));
}
