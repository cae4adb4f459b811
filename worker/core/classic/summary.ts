import type { Outcome } from "../tally.ts";
import { type ClassicState, seatsOf, winnersOf } from "./state.ts";

/** A line of a player's list of games. */
export interface GameSummary {
  id: string;
  status: ClassicState["status"];
  /** Also true for an invitation that awaits an answer. */
  myTurn: boolean;
  seats: { name: string; score: number; isMine: boolean }[];
  outcome: Outcome | null;
  movedAt: number;
}

export function outcomeOf(state: ClassicState, seat: number): Outcome | null {
  const winners = winnersOf(state);
  if (!winners) return null;
  if (!winners.includes(seat)) return "loss";
  return winners.length > 1 ? "shared" : "win";
}

function playersIn({ creator, seats }: ClassicState): string[] {
  return [creator, ...seats.flatMap(({ holders, invited = [] }) => [...holders, ...invited])];
}

/** Everyone whose list shows this game, or once did. */
export function audienceOf(state: ClassicState): string[] {
  return [...new Set([...playersIn(state), ...state.formerPlayers])];
}

/** Null when the game does not belong in that player's list. */
export function summaryFor(state: ClassicState, player: string): GameSummary | null {
  if (state.ending?.reason === "quit" || !playersIn(state).includes(player)) return null;
  const { id, status, seats, movedAt } = state;
  const mine = seatsOf(state, player);
  return {
    id,
    status,
    myTurn:
      status === "playing"
        ? mine.includes(state.toMove)
        : seats.some(({ invited }) => invited?.includes(player)),
    seats: seats.map(({ name, score, invited = [] }, index) => ({
      name,
      score,
      isMine: mine.includes(index) || invited.includes(player),
    })),
    outcome: mine.length === 1 ? outcomeOf(state, mine[0] ?? 0) : null,
    movedAt,
  };
}
