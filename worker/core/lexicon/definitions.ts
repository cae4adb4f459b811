/** The only word list that has definitions. */
export const DEFINED_LANGUAGE = "en";
export const DEFINITIONS_INDEX_PATH = "/definitions/index.json";
export const SHARD_COUNT = 256;
// Words that begin alike share a shard, so the text that their forms repeat compresses away.
const SHARD_PREFIX_LENGTH = 5;

/** One meaning. Its label is a part of speech, or a relation such as "plural of CAT". */
export type Sense = [label: string, text: string];

/** Senses by lower-case word, the commonest first. */
export type Shard = Record<string, Sense[]>;

/** The path of each shard, which holds the hash of its content. */
export type DefinitionsIndex = string[];

export function shardOf(word: string): number {
  let hash = 0;
  for (const character of word.slice(0, SHARD_PREFIX_LENGTH))
    hash = (hash * 31 + character.charCodeAt(0)) % 65521;
  return hash % SHARD_COUNT;
}

/** Own keys only: CONSTRUCTOR is a word. */
export function sensesIn(shard: Shard, word: string): Sense[] {
  return (Object.hasOwn(shard, word) && shard[word]) || [];
}
