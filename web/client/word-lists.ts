import {
  type Asset,
  CATALOGUE_PATH,
  type Catalogue,
  type Language,
} from "../../worker/core/lexicon/catalogue.ts";
import type { Lexicon } from "../../worker/core/lexicon/lexicon.ts";
import { readLexicon } from "../../worker/core/lexicon/lexicon-file.ts";
import { quoted } from "../../worker/core/text.ts";

// This runs in the page and in the Web Worker alike.

/** Told the share that is done, from 0 to 1. */
export type Progress = (share: number) => void;

const loaded = new Map<string, Promise<unknown>>();

/** Fetches a static file once, or again after a failure. */
function once<Value>(path: string, read: (response: Response) => Promise<Value>): Promise<Value> {
  const loading =
    loaded.get(path) ??
    fetch(path)
      .then(read)
      .catch((cause) => {
        loaded.delete(path);
        // A new release may have replaced the file, and the next try should ask for its successor.
        loaded.delete(CATALOGUE_PATH);
        throw new Error("The word list could not be loaded. Are you offline?", { cause });
      });
  loaded.set(path, loading);
  return loading as Promise<Value>;
}

export function fetchCatalogue(): Promise<Catalogue> {
  return once(CATALOGUE_PATH, (response) => response.json());
}

export async function fetchLanguage(id: string): Promise<Language> {
  const language = (await fetchCatalogue())[id];
  if (!language) throw new Error(`This site no longer has the word list ${quoted(id)}.`);
  return language;
}

async function unpackWithProgress(
  response: Response,
  length: number,
  progress: Progress,
): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const reader = response.body?.pipeThrough(new DecompressionStream("gzip")).getReader();
  let received = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    progress(received / length);
  }
  if (received < length) throw new Error("The file is incomplete.");
  return bytes.buffer;
}

export function fetchBytes(
  { gzipPath, bytes }: Asset,
  progress: Progress = () => {},
): Promise<ArrayBuffer> {
  return once(gzipPath, (response) => unpackWithProgress(response, bytes, progress));
}

export async function fetchLexicon(id: string, progress?: Progress): Promise<Lexicon> {
  return readLexicon(await fetchBytes((await fetchLanguage(id)).words, progress));
}
