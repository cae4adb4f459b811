import {
  ANY_LETTER,
  ANY_RUN,
  findByPattern,
  findFromRack,
} from "../../../worker/core/lexicon/find-words.ts";
import { BLANK, type Tile } from "../../../worker/core/tiles/tile-set.ts";
import { MAX_QUERY_TILES } from "./query.ts";
import { type Answer, groupedWords, twoLetterWords, verdict, type WordList } from "./results.ts";

export interface Mode {
  id: string;
  name: string;
  /** What to type, for a mode that takes a query. */
  field?: { label: string; help: string; wildcards: string[] };
  answer(tiles: Tile[], list: WordList): Answer;
}

export const MODES: [Mode, ...Mode[]] = [
  {
    id: "check",
    name: "Check",
    field: { label: "Word", help: `Up to ${MAX_QUERY_TILES} letters.`, wildcards: [] },
    answer: verdict,
  },
  {
    id: "rack",
    name: "Rack",
    field: {
      label: "Your tiles",
      help: `Up to ${MAX_QUERY_TILES} tiles, with ? for a blank. Scores leave out premiums and bonuses.`,
      wildcards: [BLANK],
    },
    answer: (tiles, { lexicon, tileSet, language }) =>
      groupedWords(findFromRack(lexicon, tileSet, tiles), language),
  },
  {
    id: "pattern",
    name: "Pattern",
    field: {
      label: "Pattern",
      help: `? is one letter and * is any run of letters, as in Q?A*. Up to ${MAX_QUERY_TILES} symbols.`,
      wildcards: [ANY_LETTER, ANY_RUN],
    },
    answer: (tiles, { lexicon, tileSet, language }) =>
      groupedWords(findByPattern(lexicon, tileSet, tiles), language),
  },
  { id: "two", name: "Two letters", answer: (_, list) => twoLetterWords(list) },
];
