import type { Lexicon } from "../lexicon/lexicon.ts";
import type { QuartetEvent } from "./events.ts";
import { bestWord } from "./hints.ts";
import {
  describeTurn,
  evolveQuartet,
  type QuartetState,
  type QuartetTurn,
  RECENT_TURNS,
} from "./state.ts";

export interface ReviewedTurn extends QuartetTurn {
  /** The highest-scoring word in the list that the turn allowed, if there was one. */
  best: { word: string; points: number } | null;
}

/** The latest turns numbered below `before`, oldest first. Only one page of them is searched. */
export function reviewTurns(
  events: readonly QuartetEvent[],
  lexicon: Lexicon,
  before = Infinity,
): ReviewedTurn[] {
  const page: { faced: QuartetState; turn: QuartetTurn }[] = [];
  let state: QuartetState | undefined;
  let number = 0;
  for (const event of events) {
    if (state && (event.type === "played" || event.type === "swapped")) {
      if (++number >= before) break;
      page.push({ faced: state, turn: describeTurn(event, number) });
      if (page.length > RECENT_TURNS) page.shift();
    }
    state = evolveQuartet(state, event);
  }
  return page.map(({ faced, turn }) => {
    const best = bestWord(faced, lexicon);
    return { ...turn, best: best && { word: best.tiles.join(""), points: best.points } };
  });
}
