import type { Position } from "../formats/cgp.ts";
import type { Tile } from "../tiles/tile-set.ts";
import type { Rules } from "./rules.ts";
import type { Play } from "./scoring.ts";

// These are stored for good. Add fields as optional, and never change the meaning of one.

export type BotLevel = 1 | 2 | 3 | 4 | 5;

export interface SeatPlan {
  name: string;
  /** The players who may act for the seat, its owner first. None for an open seat or a bot. */
  holders: string[];
  /** The secret in the seat's private link. */
  key?: string | undefined;
  bot?: BotLevel | undefined;
  /** Played on the creator's device. */
  isLocal?: boolean | undefined;
  /** An open seat that is kept for these players. */
  invited?: string[] | undefined;
}

export interface Created {
  type: "created";
  id: string;
  creator: string;
  rules: Rules;
  seats: SeatPlan[];
  seed: string;
  entropy: string[];
  first?: number | undefined;
  position?: Position | undefined;
  /** Otherwise the scoreless limit follows the number of players who come. */
  isScorelessLimitChosen?: boolean | undefined;
}

export interface Started {
  type: "started";
  /** The seats that play. Later events count seats within this list. */
  seats: number[];
  scorelessLimit: number;
  first: number;
  /** Each round of the draw for the first turn, by seat; "" for a seat that was not in it. */
  firstDraws: Tile[][];
  drawn: Tile[][];
}

/** How a play ends the game. */
export type PlayEnding = "out" | "empty-bag";
export type EndingReason = PlayEnding | "scoreless" | "resigned" | "quit";

export interface Adjustment {
  seat: number;
  /** `out` gains for others' tiles, and `rack` loses for the seat's own. */
  kind: "out" | "rack";
  tiles: Tile[];
  points: number;
}

export interface Ending {
  reason: EndingReason;
  adjustments: Adjustment[];
}

export type SeatingEvent =
  | Created
  | Started
  | { type: "joined"; seat: number; player: string; name: string; key: string; entropy: string[] }
  | { type: "unseated"; seat: number }
  | { type: "linked"; player: string; key: string }
  | { type: "rematch"; id: string; seat: number };

export type TurnEvent =
  | { type: "played"; seat: number; play: Play; drawn: Tile[]; ends: PlayEnding | null }
  | { type: "exchanged"; seat: number; tiles: Tile[]; drawn: Tile[] }
  | { type: "passed"; seat: number }
  | { type: "turn_lost"; seat: number }
  /** With any invalid word the last play comes off. Otherwise its player gains `bonus`. */
  | { type: "challenged"; seat: number; invalid: string[]; bonus: number; losesTurn: boolean }
  | { type: "resigned"; seat: number }
  | { type: "hinted"; seat: number }
  | ({ type: "ended" } & Ending);

export type Untimed = SeatingEvent | TurnEvent;
export type ClassicEvent = Untimed & { at: number };
