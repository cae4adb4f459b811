import { RACK_SIZE } from "../tiles/tile-set.ts";
import { DOWN, type EngineBoard, NO_CROSS_WORD, SQUARE_COUNT, squareAt } from "./engine-board.ts";
import type { RackSubsets } from "./rack-subsets.ts";
import { BLANK_CODE, NO_TILE } from "./tile-codes.ts";

/**
 * The empty squares that touch a tile. Every play covers one, and belongs to the first that it
 * covers, so a search from each finds every play once.
 */
export class Anchors {
  length = 0;
  readonly squares = new Int32Array(SQUARE_COUNT);
  /** How many free squares, none of them an anchor, lie before each. */
  readonly room = new Int32Array(SQUARE_COUNT);
  /** No play from an anchor has more equity than its bound. */
  readonly bounds = new Float64Array(SQUARE_COUNT);
  readonly #pointsFalling = new Int32Array(RACK_SIZE);
  readonly #bestLeaves = new Float64Array(RACK_SIZE + 1);
  readonly #weights = new Int32Array(RACK_SIZE);

  find(board: EngineBoard, rack: RackSubsets): void {
    const { tiles, crossLetters, crossScores, size } = board;
    const letters = (rack.lettersLeft[0] as number) | (rack.blankLeft[0] as number);
    const centre = board.tileCount === 0 ? squareAt(size >> 1, size >> 1) : -1;
    this.length = 0;
    for (let lane = 0; lane < 2 * size; lane += 1) {
      const first = lane < size ? squareAt(lane, 0) : DOWN + squareAt(lane - size, 0);
      for (let square = first, room = 0; square < first + size; square += 1) {
        if (tiles[square] !== NO_TILE) continue;
        if (
          crossScores[square] === NO_CROSS_WORD &&
          tiles[square - 1] === NO_TILE &&
          tiles[square + 1] === NO_TILE &&
          square % DOWN !== centre
        ) {
          room += 1;
          continue;
        }
        if ((crossLetters[square] as number) & letters) {
          this.squares[this.length] = square;
          this.room[this.length++] = Math.min(room, rack.size - 1);
        }
        room = 0;
      }
    }
  }

  /** Bounds each anchor by its best span: the rack's dearest tiles on the span's best squares. */
  bound(board: EngineBoard, rack: RackSubsets, bingoBonus: number): void {
    let count = 0;
    for (let kind = 0; kind < rack.kindCount; kind += 1) {
      const points = board.codes.points[rack.kinds[kind] ?? BLANK_CODE] as number;
      for (let copy = 0; copy < (rack.held[kind] as number); copy += 1)
        insertFalling(this.#pointsFalling, count++, points);
    }
    const bestLeaves = this.#bestLeaves.fill(-Infinity);
    for (let used = 1; used <= rack.whole; used += 1) {
      const tileCount = rack.tileCounts[used] as number;
      bestLeaves[tileCount] = Math.max(
        bestLeaves[tileCount] as number,
        (rack.leaveValues[used] as number) + (tileCount === RACK_SIZE ? bingoBonus : 0),
      );
    }
    for (let anchor = 0; anchor < this.length; anchor += 1) {
      this.bounds[anchor] = -Infinity;
      for (let before = 0; before <= (this.room[anchor] as number); before += 1)
        this.#boundSpans(board, rack, anchor, (this.squares[anchor] as number) - before);
    }
  }

  #boundSpans(board: EngineBoard, rack: RackSubsets, anchor: number, first: number): void {
    const { tiles, crossLetters, crossScores, letterMultipliers, wordMultipliers } = board;
    const { points } = board.codes;
    const letters = (rack.lettersLeft[0] as number) | (rack.blankLeft[0] as number);
    let through = 0;
    let multiplier = 1;
    let crossed = 0;
    for (let square = first - 1; tiles[square] !== NO_TILE; square -= 1)
      through += points[tiles[square] as number] as number;
    for (
      let square = first, count = 1;
      count <= rack.size && (crossLetters[square] as number) & letters;
      count += 1
    ) {
      const last = square;
      multiplier *= wordMultipliers[square] as number;
      if (crossScores[square] !== NO_CROSS_WORD)
        crossed += (crossScores[square] as number) * (wordMultipliers[square] as number);
      while (tiles[++square] !== NO_TILE) through += points[tiles[square] as number] as number;
      if (last < (this.squares[anchor] as number)) continue;
      let bound = through * multiplier + crossed + (this.#bestLeaves[count] as number);
      for (let open = first, weighed = 0; open <= last; open += 1) {
        const crossWeight =
          crossScores[open] === NO_CROSS_WORD ? 0 : (wordMultipliers[open] as number);
        if (tiles[open] === NO_TILE)
          insertFalling(
            this.#weights,
            weighed++,
            (letterMultipliers[open] as number) * (multiplier + crossWeight),
          );
      }
      for (let index = 0; index < count; index += 1)
        bound += (this.#weights[index] as number) * (this.#pointsFalling[index] as number);
      if (bound > (this.bounds[anchor] as number)) this.bounds[anchor] = bound;
    }
  }

  /** The anchor with the highest bound above `floor` that has not been taken yet, or -1. */
  takeBest(floor: number): number {
    let best = -1;
    let highest = floor;
    for (let anchor = 0; anchor < this.length; anchor += 1) {
      if ((this.bounds[anchor] as number) <= highest) continue;
      best = anchor;
      highest = this.bounds[anchor] as number;
    }
    if (best >= 0) this.bounds[best] = -Infinity;
    return best;
  }
}

function insertFalling(sorted: Int32Array, length: number, value: number): void {
  let index = length;
  for (; index > 0 && (sorted[index - 1] as number) < value; index -= 1)
    sorted[index] = sorted[index - 1] as number;
  sorted[index] = value;
}
