import { readFileSync } from "node:fs";
import type { Dictionary } from "./wordnet.ts";

const FILES = ["two-letter-words.txt", "common-words.txt"];
/** Nearly all of these are among the commonest words, or the commonest in play. */
const USES: Record<string, number> = { verb: 1000, noun: 1 };

/** Reads lines of "word | label | definition". A word may have several. */
export function parseDefinitions(source: string): Dictionary {
  const dictionary: Dictionary = new Map();
  for (const line of source.split(/\r?\n/).filter((text) => text.trim() !== "")) {
    const [word, partOfSpeech, text] = line.split(" | ");
    if (!word || !partOfSpeech || !text)
      throw new Error(`Expected "word | label | definition", not "${line}".`);
    const meanings = dictionary.get(word) ?? [];
    // Falling, so that the senses keep the file's order.
    const uses = Math.min(USES[partOfSpeech] ?? 1000, meanings.at(-1)?.uses ?? Infinity);
    dictionary.set(word, [...meanings, { partOfSpeech, text, uses }]);
  }
  return dictionary;
}

/** Model-written definitions of the words that WordNet lacks or misleads on. */
export function ownDefinitions(): Dictionary {
  return parseDefinitions(
    FILES.map((file) => readFileSync(new URL(file, import.meta.url), "utf8")).join("\n"),
  );
}
