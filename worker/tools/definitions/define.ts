import type { Sense } from "../../core/lexicon/definitions.ts";
import { inflect, RELATIONS } from "./inflections.ts";
import type { Dictionary } from "./wordnet.ts";

const MOST_SENSES = 3;
/** Puts a word's own meaning ahead of a form of another word that is as rare. */
const HEADWORD_WEIGHT = 0.5;

interface Candidate {
  sense: Sense;
  weight: number;
  isGuess?: boolean | undefined;
}

function commonest(candidates: Candidate[]): Sense[] {
  const sure = candidates.filter(({ isGuess }) => !isGuess);
  const ranked = (sure.length > 0 ? sure : candidates).sort((a, b) => b.weight - a.weight);
  // Beside a meaning in real use, a form of a word that is never seen is noise.
  const isInUse = (ranked[0]?.weight ?? 0) > HEADWORD_WEIGHT;
  return ranked
    .filter(({ weight }) => weight > 0 || !isInUse)
    .slice(0, MOST_SENSES)
    .map(({ sense }) => sense);
}

/** The senses of each word that is a headword or a form of one. A word of `own` has only those. */
export function define(
  words: ReadonlySet<string>,
  wordNet: Dictionary,
  own: Dictionary,
): Map<string, Sense[]> {
  const candidates = new Map<string, Candidate[]>();
  const add = (word: string, candidate: Candidate): void => {
    candidates.set(word, [...(candidates.get(word) ?? []), candidate]);
  };
  const isOpen = (word: string): boolean => words.has(word) && !own.has(word);
  for (const [headword, meanings] of new Map([...wordNet, ...own])) {
    if (!words.has(headword)) continue;
    for (const { partOfSpeech, text, uses } of meanings) {
      add(headword, { sense: [partOfSpeech, text], weight: uses + HEADWORD_WEIGHT });
      for (const { word, relation, isGuess } of inflect(headword, partOfSpeech, isOpen)) {
        const sense: Sense = [`${relation} of ${headword.toUpperCase()}`, text];
        add(word, { sense, weight: uses * RELATIONS[relation], isGuess });
      }
    }
  }
  return new Map(Array.from(candidates, ([word, found]) => [word, commonest(found)]));
}
