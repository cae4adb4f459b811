import { itemAt } from "../lists.ts";
import type { Engine, Move, Thinking } from "./engine.ts";
import type { Situation } from "./situation.ts";

export function* thinkDeeply(engine: Engine, situation: Situation, _random: () => number): Thinking<Move> {
  yield 0;
  return itemAt(engine.rank(situation, 1), 0).move;
}
