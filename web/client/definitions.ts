import {
  DEFINED_LANGUAGE,
  DEFINITIONS_INDEX_PATH,
  type DefinitionsIndex,
  type Sense,
  type Shard,
  sensesIn,
  shardOf,
} from "../../worker/core/lexicon/definitions.ts";
import { fetchLanguage } from "./word-lists.ts";

const loaded = new Map<string, Promise<unknown>>();

function fetchJson<Value>(path: string): Promise<Value> {
  const loading = loaded.get(path) ?? fetch(path).then((response) => response.json());
  loaded.set(path, loading);
  return loading as Promise<Value>;
}

async function hasDefinitions(language: string): Promise<boolean> {
  if (language === DEFINED_LANGUAGE) return true;
  return (await fetchLanguage(language).catch(() => undefined))?.basedOn === DEFINED_LANGUAGE;
}

/** A word's senses, from the one shard that could hold them. Null if its language has none. */
export async function fetchSenses(word: string, language: string): Promise<Sense[] | null> {
  if (!(await hasDefinitions(language))) return null;
  const key = word.toLowerCase();
  try {
    const index = await fetchJson<DefinitionsIndex>(DEFINITIONS_INDEX_PATH);
    return sensesIn(await fetchJson<Shard>(index[shardOf(key)] as string), key);
  } catch (cause) {
    // The index goes too: after a deploy it may name shards that are gone.
    loaded.clear();
    throw new Error("The definition could not be loaded. Are you offline?", { cause });
  }
}
