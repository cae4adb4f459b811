import {
  CAN_TURN,
  countBits,
  ENDS_WORD,
  follow,
  TARGET_SHIFT,
  turn,
} from "../lexicon/word-graph.ts";
import { RACK_SIZE } from "../tiles/tile-set.ts";
import { Anchors } from "./anchors.ts";
import { DOWN, type EngineBoard, NO_CROSS_WORD } from "./engine-board.ts";
import type { MoveList } from "./move-list.ts";
import type { RackSubsets } from "./rack-subsets.ts";
import { BLANK_CODE, LETTER_BITS, NO_TILE, PLAYED_BLANK } from "./tile-codes.ts";

/** Finds plays. It allocates nothing while it searches. */
export class MoveGenerator {
  /** Steps taken in the word graph so far: the measure of work, where clocks stand still. */
  work = 0;
  readonly #bingoBonus: number;
  readonly #anchors = new Anchors();
  /** The new tiles. The anchor's is at RACK_SIZE, and the word grows both ways from there. */
  readonly #tiles = new Int32Array(2 * RACK_SIZE + 1);
  /** In a search for the best play, the equity to beat. */
  readonly #floor = new Float64Array(1);
  #keepsOnlyBest = false;
  #board!: EngineBoard;
  #rack!: RackSubsets;
  #moves!: MoveList;
  #anchor = 0;
  #farthestBack = 0;
  #onward = 0;
  #first = 0;

  constructor(bingoBonus: number) {
    this.#bingoBonus = bingoBonus;
  }

  /** Fills `moves` with every legal play. */
  findAll(board: EngineBoard, rack: RackSubsets, moves: MoveList): void {
    this.#begin(board, rack, moves, false, -Infinity);
    for (let anchor = 0; anchor < this.#anchors.length; anchor += 1) this.#search(anchor);
  }

  /** Leaves in `moves` the play of highest equity, or nothing if none beats `floor`. */
  findBest(board: EngineBoard, rack: RackSubsets, moves: MoveList, floor = -Infinity): void {
    const anchors = this.#anchors;
    this.#begin(board, rack, moves, true, floor);
    anchors.bound(board, rack, this.#bingoBonus);
    for (
      let anchor = anchors.takeBest(floor);
      anchor >= 0;
      anchor = anchors.takeBest(this.#floor[0] as number)
    )
      this.#search(anchor);
  }

  #begin(
    board: EngineBoard,
    rack: RackSubsets,
    moves: MoveList,
    keepsOnlyBest: boolean,
    floor: number,
  ): void {
    this.#board = board;
    this.#rack = rack;
    this.#moves = moves;
    this.#keepsOnlyBest = keepsOnlyBest;
    this.#floor[0] = floor;
    moves.length = 0;
    this.#anchors.find(board, rack);
    this.work += this.#anchors.length;
  }

  #search(index: number): void {
    const board = this.#board;
    const { tiles, graph } = board;
    const anchor = this.#anchors.squares[index] as number;
    const followsTile = tiles[anchor - 1] !== NO_TILE;
    const step = followsTile ? -1 : 1;
    let end = anchor;
    let through = 0;
    while (tiles[end + step] !== NO_TILE) {
      end += step;
      through += board.codes.points[tiles[end] as number] as number;
    }
    const root = graph.root << TARGET_SHIFT;
    this.#anchor = anchor;
    if (followsTile) {
      this.#first = anchor;
      this.#forwards(
        turn(graph.nodes, board.readBackwards(root, anchor - 1, end)),
        anchor,
        RACK_SIZE,
        0,
        through,
        1,
        0,
      );
    } else {
      this.#farthestBack = anchor - (this.#anchors.room[index] as number);
      this.#onward = end + 1;
      this.#backwards(board.readBackwards(root, end, anchor + 1), anchor, 0, through, 1, 0);
    }
  }

  /** Tries each tile on `square` as the word's new first letter. */
  #backwards(
    from: number,
    square: number,
    used: number,
    main: number,
    multiplier: number,
    crossed: number,
  ): void {
    const board = this.#board;
    const rack = this.#rack;
    const { nodes } = board.graph;
    const state = from >>> TARGET_SHIFT;
    const leaving = nodes[state] as number;
    const fitting = leaving & (board.crossLetters[square] as number);
    const wordMultiplier = board.wordMultipliers[square] as number;
    const crossScore = board.crossScores[square] as number;
    const slot = RACK_SIZE - (this.#anchor - square);
    let letters = fitting & (rack.lettersLeft[used] as number);
    for (
      let blank = 0;
      blank <= PLAYED_BLANK;
      blank += PLAYED_BLANK, letters = fitting & (rack.blankLeft[used] as number)
    ) {
      for (; letters !== 0; letters &= letters - 1) {
        const bit = letters & -letters;
        const letter = 31 - Math.clz32(bit);
        const arc = nodes[state + 1 + countBits(leaving & (bit - 1))] as number;
        const points =
          (board.codes.points[letter | blank] as number) *
          (board.letterMultipliers[square] as number);
        const nowUsed = used + (rack.strides[blank ? BLANK_CODE : letter] as number);
        const nowCrossed =
          crossScore === NO_CROSS_WORD ? crossed : crossed + (crossScore + points) * wordMultiplier;
        const nowMultiplier = multiplier * wordMultiplier;
        this.work += 1;
        this.#tiles[slot] = letter | blank;
        this.#first = square;
        if (arc & ENDS_WORD) this.#record(nowUsed, (main + points) * nowMultiplier + nowCrossed);
        if (nowUsed === rack.whole) continue;
        if (arc & CAN_TURN)
          this.#forwards(
            turn(nodes, arc),
            this.#onward,
            RACK_SIZE + 1,
            nowUsed,
            main + points,
            nowMultiplier,
            nowCrossed,
          );
        if (square > this.#farthestBack)
          this.#backwards(arc, square - 1, nowUsed, main + points, nowMultiplier, nowCrossed);
      }
    }
  }

  /** Tries each tile on `square` as the word's next letter, and reads on through board tiles. */
  #forwards(
    from: number,
    square: number,
    slot: number,
    used: number,
    main: number,
    multiplier: number,
    crossed: number,
  ): void {
    const board = this.#board;
    const rack = this.#rack;
    const { nodes } = board.graph;
    const state = from >>> TARGET_SHIFT;
    const leaving = nodes[state] as number;
    const fitting = leaving & (board.crossLetters[square] as number);
    const wordMultiplier = board.wordMultipliers[square] as number;
    const crossScore = board.crossScores[square] as number;
    let letters = fitting & (rack.lettersLeft[used] as number);
    for (
      let blank = 0;
      blank <= PLAYED_BLANK;
      blank += PLAYED_BLANK, letters = fitting & (rack.blankLeft[used] as number)
    ) {
      for (; letters !== 0; letters &= letters - 1) {
        const bit = letters & -letters;
        const letter = 31 - Math.clz32(bit);
        const points =
          (board.codes.points[letter | blank] as number) *
          (board.letterMultipliers[square] as number);
        let arc = nodes[state + 1 + countBits(leaving & (bit - 1))] as number;
        let nowMain = main + points;
        let next = square + 1;
        for (; arc !== 0 && board.tiles[next] !== NO_TILE; next += 1) {
          arc = follow(nodes, arc, (board.tiles[next] as number) & LETTER_BITS);
          nowMain += board.codes.points[board.tiles[next] as number] as number;
        }
        this.work += 1;
        if (arc === 0) continue;
        const nowUsed = used + (rack.strides[blank ? BLANK_CODE : letter] as number);
        const nowCrossed =
          crossScore === NO_CROSS_WORD ? crossed : crossed + (crossScore + points) * wordMultiplier;
        this.#tiles[slot] = letter | blank;
        if (arc & ENDS_WORD)
          this.#record(nowUsed, nowMain * multiplier * wordMultiplier + nowCrossed);
        if (nowUsed !== rack.whole)
          this.#forwards(
            arc,
            next,
            slot + 1,
            nowUsed,
            nowMain,
            multiplier * wordMultiplier,
            nowCrossed,
          );
      }
    }
  }

  #record(used: number, wordScores: number): void {
    const tileCount = this.#rack.tileCounts[used] as number;
    const score = tileCount === RACK_SIZE ? wordScores + this.#bingoBonus : wordScores;
    const equity = score + (this.#rack.leaveValues[used] as number);
    if (equity <= (this.#floor[0] as number)) return;
    // A lone tile that makes a word each way is listed across.
    if (
      tileCount === 1 &&
      this.#anchor & DOWN &&
      this.#board.crossScores[this.#anchor] !== NO_CROSS_WORD
    )
      return;
    if (this.#keepsOnlyBest) {
      this.#floor[0] = equity;
      this.#moves.length = 0;
    }
    this.#moves.add(
      this.#first,
      this.#tiles,
      RACK_SIZE - (this.#anchor - this.#first),
      tileCount,
      used,
      score,
      equity,
    );
  }
}
