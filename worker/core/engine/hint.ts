import type { ClassicAction } from "../classic/apply.ts";
import { writePlacement } from "../classic/notation.ts";
import type { Rules } from "../classic/rules.ts";
import { Engine, type Knowledge, type Move } from "./engine.ts";
import type { Situation } from "./situation.ts";

/** More than every exchange and the pass together, so a play is among them if there is one. */
const CONSIDERED = 130;

/** A good play. With none, the best exchange, or else a pass. */
export function hintFor(situation: Situation, knowledge: Knowledge): Move {
  const moves = new Engine(situation.rules, knowledge)
    .rank(situation, CONSIDERED)
    .map(({ move }) => move);
  return (
    moves.find(({ type }) => type === "play") ??
    moves.find(({ type }) => type === "exchange") ?? { type: "pass" }
  );
}

export function actionFor(move: Move, { alphabet }: Rules): ClassicAction {
  return move.type === "play"
    ? { type: "play", at: move.play.at, word: writePlacement(move.play, alphabet) }
    : move;
}
