/**
 * A minimal GADDAG in one flat array of 32-bit nodes. A word is stored once for each of its
 * letters: backwards from that letter to the first, then a turn, then forwards to the last.
 *
 *   nodes[state - 1]      the state after the turn, where the arc into `state` says CAN_TURN
 *   nodes[state]          a bit for each letter that leaves the state
 *   nodes[state + 1 + n]  the arc of the nth such letter: target << 2 | CAN_TURN | ENDS_WORD
 *
 * State 0 has no arcs. The bit mask lets a search intersect rack, cross-checks and graph at once.
 */
export interface WordGraph {
  nodes: Int32Array;
  root: number;
  /** Of a list with words added, so that what was worked out for the list can be reused. */
  parts?: { base: WordGraph; added: WordGraph };
}

export const ENDS_WORD = 1;
export const CAN_TURN = 2;
export const TARGET_SHIFT = 2;
export const MAX_ALPHABET_SIZE = 32;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The arc that leaves the target of `arc` by `letter`, or 0. */
export function follow(nodes: Int32Array, arc: number, letter: number): number {
  const state = arc >>> TARGET_SHIFT;
  const letters = nodes[state] as number;
  const bit = 1 << letter;
  return letters & bit ? (nodes[state + 1 + countBits(letters & (bit - 1))] as number) : 0;
}

/** An arc into the state from which a word goes on forwards, or 0. */
export function turn(nodes: Int32Array, arc: number): number {
  return arc & CAN_TURN ? (nodes[(arc >>> TARGET_SHIFT) - 1] as number) << TARGET_SHIFT : 0;
}
